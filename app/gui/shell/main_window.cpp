#include "app/gui/shell/main_window.h"

#include "app/gui/shell/help_menu.h"
#include "app/gui/shell/intake.h"
#include "app/gui/shell/notice_bar.h"
#include "app/gui/shell/pack_menu.h"
#include "app/gui/shell/rail.h"
#include "app/gui/shell/safekeeping.h"
#include "app/gui/shell/save_indicator.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/errand.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/tab_order.h"
#include "model/text.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QMenuBar>
#include <QStatusBar>

namespace tensai::gui {
namespace {

constexpr QLatin1String geometryKey("window/geometry");
constexpr QLatin1String pageKey("window/page");
constexpr QLatin1String teamKey("window/team");
constexpr QLatin1String themeKey("window/theme");

} // namespace

MainWindow::MainWindow(Workspace& workspace) : teams_(workspace), context_{workspace, teams_, navigator_} {
    Theme::instance().choose(static_cast<ThemeChoice>(workspace.recall(themeKey).value_or("").toInt()));
    setWindowTitle(Tr::tr("Tensai Lab"));
    pages_ = new PageStack(context_);
    intake_ = new Intake(context_, *pages_, *this);
    safekeeping_ = new Safekeeping(context_, *this);

    addFileMenu();
    const QList<QAction*> history = addEditMenu();
    const QList<QAction*> pageActions = addViewMenu();
    auto* packMenu = new PackMenu(context_, this);
    menuBar()->addMenu(packMenu);
    menuBar()->addMenu(new HelpMenu(*pages_, this));
    addStatusBar(*packMenu);
    setCentralWidget(holding(row({new Rail(pageActions, history[0], history[1]), {pages_, 1}}, 0)));

    connect(pages_, &PageStack::pageShown, this,
            [this] { undoGroup_.setActiveStack(pages_->currentPage().undoStack()); });
    connect(&navigator_, &Navigator::requested, this, [this](const Request& request) {
        pages_->showPage(std::visit([](const auto& kind) { return kind.page; }, request)).open(request);
    });
    connect(&teams_, &TeamsDocument::warned, this,
            [this](const QString& message) { showError(this, message, {}); });
    restoreLayout();
}

MainWindow::~MainWindow() {
    // Pages and dialogs use the documents, which as members would otherwise go first.
    delete intake_;
    while (const QWidget* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    pages_->flush();
    event->setAccepted(safekeeping_->allowsClosing());
    if (!event->isAccepted())
        return;
    // Only now, so that a layout that cannot be saved never traps the user. The workspace waits for it.
    context_.workspace.remember(geometryKey, QString::fromLatin1(saveGeometry().toBase64()));
    context_.workspace.remember(pageKey, pages_->currentEntry().key);
    if (const auto team = navigator_.currentTeam())
        context_.workspace.remember(teamKey, asText(static_cast<std::int64_t>(*team)));
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&Import a file…"), QKeySequence::Open, intake_, &Intake::askForFile)
        ->setObjectName("importFile");
    menu->addAction(Tr::tr("&Restore from a backup…"), safekeeping_, &Safekeeping::askToRestore)
        ->setObjectName("restoreBackup");
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

QList<QAction*> MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Edit"));
    const auto addStep = [&](const char* name, const QString& verb, const char* glyphName, auto step,
                             auto possible, auto described) {
        QAction* action = menu->addAction(glyph(glyphName), verb, &undoGroup_, step);
        action->setObjectName(name);
        action->setEnabled(false);
        connect(&undoGroup_, possible, action, &QAction::setEnabled);
        // A step's text may hold a user's names, so the group's own actions will not do.
        connect(&undoGroup_, described, action, [=](const QString& text) {
            const QString whole = text.isEmpty() ? verb : fill(Tr::tr("%1: %2"), verb, text);
            action->setText(plainButtonText(whole));
            action->setToolTip(plainTooltip(whole));
        });
        return action;
    };
    QAction* undo = addStep("undo", Tr::tr("Undo"), "arrow-counterclockwise", &QUndoGroup::undo,
                            &QUndoGroup::canUndoChanged, &QUndoGroup::undoTextChanged);
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = addStep("redo", Tr::tr("Redo"), "arrow-clockwise", &QUndoGroup::redo,
                            &QUndoGroup::canRedoChanged, &QUndoGroup::redoTextChanged);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    menu->addAction(Tr::tr("&Paste a team, calculation or pack"), QKeySequence::Paste, intake_,
                    &Intake::paste)
        ->setObjectName("paste");
    return {undo, redo};
}

QList<QAction*> MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    auto* group = new QActionGroup(this);
    for (const PageEntry& entry : pages_->entries()) {
        const QKeySequence keys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + group->actions().size()));
        QAction* action = menu->addAction(glyph(entry.glyph), entry.title, keys, this,
                                          [this, id = entry.id] { pages_->showPage(id); });
        action->setObjectName(entry.key + QString("Page"));
        action->setToolTip(fill(Tr::tr("%1 (%2)"), entry.title, keys.toString(QKeySequence::NativeText)));
        action->setCheckable(true);
        group->addAction(action);
        connect(pages_, &PageStack::pageShown, action,
                [this, action, id = entry.id] { action->setChecked(pages_->currentEntry().id == id); });
    }
    menu->addSeparator();
    addThemeChoices(*menu);
    return group->actions();
}

void MainWindow::addThemeChoices(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const auto addChoice = [&](const char* name, const QString& text, ThemeChoice choice) {
        QAction* action = menu.addAction(text, this, [this, choice] {
            Theme::instance().choose(choice);
            context_.workspace.remember(themeKey, QString::number(indexOf(choice)));
        });
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(Theme::instance().choice() == choice);
        group->addAction(action);
    };
    addChoice("desktopTheme", Tr::tr("&Follow the desktop"), ThemeChoice::Desktop);
    addChoice("lightTheme", Tr::tr("&Light"), ThemeChoice::Light);
    addChoice("darkTheme", Tr::tr("&Dark"), ThemeChoice::Dark);
}

void MainWindow::addStatusBar(PackMenu& packMenu) {
    auto* notices = new NoticeBar;
    connect(&navigator_, &Navigator::notified, notices, &NoticeBar::post);

    QPushButton* pack = button("packButton", {}, "box-seam");
    pack->setToolTip(
        Tr::tr("The content pack in use. Two people with the same revision get the same numbers."));
    pack->setFlat(true);
    pack->setMenu(&packMenu);
    const auto showPack = [pack, &packMenu] { pack->setText(plainButtonText(packMenu.summary())); };
    connect(&context_.workspace, &Workspace::packChanged, pack, [this, pack, showPack] {
        // A large pack's revision takes a frame to work out.
        Errand::run(pack, {}, [this, showPack, changed = context_.workspace.pack()] {
            changed->revision();
            return [=, this] {
                if (changed == context_.workspace.pack())
                    showPack();
            };
        });
    });
    showPack();

    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(notices, 1);
    statusBar()->addPermanentWidget(new SaveIndicator(context_.workspace.queue()));
    statusBar()->addPermanentWidget(pack);
}

void MainWindow::restoreLayout() {
    const Workspace& workspace = context_.workspace;
    if (!restoreGeometry(QByteArray::fromBase64(workspace.recall(geometryKey).value_or("").toLatin1())))
        resize(1280, 720);
    if (const TeamId team{workspace.recall(teamKey).value_or("").toLongLong()}; teams_.find(team) != nullptr)
        navigator_.setCurrentTeam(team);
    const auto& entries = pages_->entries();
    const QString key = workspace.recall(pageKey).value_or("");
    const auto last = std::ranges::find_if(entries, [&](const PageEntry& entry) { return key == entry.key; });
    pages_->showPage(last == entries.end() ? entries.front().id : last->id);
}

} // namespace tensai::gui
