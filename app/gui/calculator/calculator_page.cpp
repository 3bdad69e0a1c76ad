#include "app/gui/calculator/calculator_page.h"

#include "app/gui/calculator/advice_view.h"
#include "app/gui/calculator/essence_view.h"
#include "app/gui/calculator/follow_ups_view.h"
#include "app/gui/calculator/grid_bar.h"
#include "app/gui/calculator/grid_legend.h"
#include "app/gui/calculator/grid_view.h"
#include "app/gui/calculator/pairings_view.h"
#include "app/gui/calculator/read_view.h"
#include "app/gui/calculator/side_menu.h"
#include "app/gui/calculator/side_panel.h"
#include "app/gui/calculator/story_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/deferred.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/explain/summary.h"
#include "calc/preview/editing.h"
#include "model/formats/recognition.h"
#include "model/formats/team_text.h"
#include "model/text.h"

#include <QMessageBox>
#include <QScrollArea>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>

namespace tensai::gui {
namespace {

constexpr QLatin1String splitKey("window/calculator-split");

// In lines of text.
constexpr int sharedColumnWidth = 15;
constexpr int ownColumnWidth = 17;
constexpr int widthForTwoColumns = 100;

Label* centredMessage(const char* objectName, const QString& text) {
    Label* label = (new Label(text, TextStyle::Body, Tone::Muted))->wrapped();
    label->setObjectName(objectName);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

CalculatorPage::CalculatorPage(const Context& context)
    : context_(context), document_(context.workspace, context.teams),
      adviser_(*this, Adviser::Scope::EveryCell),
      noCreatures_(centredMessage("noCreatures", Tr::tr("This pack has no creatures to calculate with."))) {
    // First, so that no view sees the last position's advice beside the new one.
    connect(&document_, &CalculationDocument::sheetChanged, this, &CalculatorPage::refresh);
    connect(&document_, &CalculationDocument::settingsChanged, this, &CalculatorPage::askAdviser);
    connect(&document_, &CalculationDocument::warned, this,
            [this](const QString& message) { context_.navigator.notify(message, Tone::Warning); });

    for (const Side side : every<Side>) {
        sides_[side] = new SidePanel(context, document_, side);
        columns_[side] = scrolling(holding(column({})));
        connect(sides_[side], &SidePanel::unfolded, this, [this, side] {
            settleLayouts();
            columns_[Side::First]->ensureWidgetVisible(sides_[side], 0, 0);
        });
    }
    body_ = holding(row({columns_[Side::First], {makeCentre(), 1}, columns_[Side::Second]}));
    setLayout(column({body_, noCreatures_}));
    placeSides(false);
    refresh();
    setFocusProxy(grid_);
}

CalculatorPage::~CalculatorPage() {
    // The views use the document and the adviser, which as members would otherwise go first.
    delete body_;
}

QWidget* CalculatorPage::makeCentre() {
    centre_ = named(new QSplitter(Qt::Vertical), "centre", Tr::tr("The grid and its details"));
    centre_->setChildrenCollapsible(false);
    centre_->addWidget(makeGridCard());
    centre_->addWidget(makeDetails());
    const QString split = context_.workspace.recall(splitKey).value_or("");
    if (!centre_->restoreState(QByteArray::fromBase64(split.toLatin1())))
        centre_->setSizes({6400, 3600});

    endOfDrag_.setSingleShot(true);
    endOfDrag_.setInterval(std::chrono::milliseconds(300));
    connect(centre_, &QSplitter::splitterMoved, &endOfDrag_, qOverload<>(&QTimer::start));
    connect(&endOfDrag_, &QTimer::timeout, this, &CalculatorPage::rememberSplit);
    return centre_;
}

void CalculatorPage::rememberSplit() {
    endOfDrag_.stop();
    context_.workspace.remember(splitKey, QString::fromLatin1(centre_->saveState().toBase64()));
}

void CalculatorPage::flush() {
    document_.flush();
    if (endOfDrag_.isActive())
        rememberSplit();
}

QWidget* CalculatorPage::makeGridCard() {
    bar_ = new GridBar(document_, adviser_, context_.navigator);
    grid_ = new GridView(document_, adviser_);
    interlude_ = centredMessage("interlude", {});
    auto* card = new Card(column({bar_, {grid_, 1}, interlude_, new GridLegend(document_)}, tightGap));
    card->layout()->setContentsMargins(gap, gap - 2, gap, gap - 2);
    return card;
}

QWidget* CalculatorPage::makeDetails() {
    auto* tabs = named(new QTabWidget, "details", Tr::tr("Looks into the chosen cell"));
    tabs->setDocumentMode(true);
    tabs->tabBar()->setObjectName("detailTabs");
    tabs->tabBar()->setExpanding(false);
    const auto addTab = [&](const QString& title, std::function<QWidget*()> make) {
        QWidget* view = deferred(std::move(make));
        const QKeySequence keys(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + tabs->count()));
        tabs->setTabToolTip(tabs->addTab(view, title), keys.toString(QKeySequence::NativeText));
        new QShortcut(keys, tabs, [tabs, view] { tabs->setCurrentWidget(view); });
    };
    addTab(Tr::tr("This turn"), [this] { return new StoryView(document_); });
    addTab(Tr::tr("Pairings"), [this] { return new PairingsView(document_); });
    addTab(Tr::tr("Essence"), [this] { return new EssenceView(document_); });
    addTab(Tr::tr("Follow-ups"), [this] { return new FollowUpsView(document_); });
    addTab(Tr::tr("Best play"), [this] { return new AdviceView(document_, adviser_); });
    addTab(Tr::tr("I have a read"), [this] { return new ReadView(document_, adviser_); });

    copy_ = button("copyTurn", Tr::tr("Copy for chat"), "chat-left-text");
    copy_->setToolTip(Tr::tr("Copy the chosen cell as one sentence"));
    connect(copy_, &QPushButton::clicked, this, [this] {
        const Scene& scene = *document_.scene();
        const QString sentence = cellSummary(scene.naming, scene.state(), *document_.cell());
        context_.navigator.copy(sentence, fill(Tr::tr("Copied: %1"), sentence));
    });
    play_ = primaryButton("playTurn", Tr::tr("Play this turn"), "play-fill");
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(Qt::CTRL | key, play_, [this] { play_->click(); });
    play_->setToolTip(
        plainTooltip(Tr::tr("Make the result the new position (Ctrl+Enter). Undo steps back.")));
    connect(play_, &QPushButton::clicked, &document_, &CalculationDocument::play);
    tabs->setCornerWidget(holding(row({copy_, play_}, tightGap)));

    auto* card = new Card(column({tabs}));
    card->layout()->setContentsMargins(wideGap, gap - 2, gap, gap - 2);
    return card;
}

void CalculatorPage::placeSides(bool apart) {
    for (const Side side : every<Side>) {
        columns_[side]->setFixedWidth((apart ? ownColumnWidth : sharedColumnWidth) * fontMetrics().height());
        columns_[apart ? side : Side::First]->widget()->layout()->addWidget(sides_[side]);
        sides_[side]->setRoomy(apart);
    }
    columns_[Side::Second]->setVisible(apart);
}

void CalculatorPage::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    const bool apart = width() >= widthForTwoColumns * fontMetrics().height();
    if (apart == columns_[Side::Second]->isHidden())
        placeSides(apart);
}

void CalculatorPage::refresh() {
    const bool hasScene = document_.scene() != nullptr;
    askAdviser();
    grid_->reload();
    body_->setVisible(hasScene);
    noCreatures_->setHidden(hasScene);
    if (!hasScene)
        return;
    const bool over = document_.cell() == nullptr;
    grid_->setHidden(over);
    interlude_->setVisible(isReplacementStep(document_.scene()->state()));
    interlude_->setSizePolicy(QSizePolicy::Preferred, over ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    interlude_->setText(over ? Tr::tr("One side has nobody left standing.\nUndo steps back a turn, and Reset "
                                      "brings everybody back.")
                             : Tr::tr("A creature is knocked out. Choose who comes in, and play that.\nEach "
                                      "figure is what that choice is worth to you in the long run."));
    play_->setDisabled(over);
    copy_->setDisabled(over);
    bar_->refresh();
    for (SidePanel* side : sides_)
        side->refresh();
}

void CalculatorPage::askAdviser() {
    if (const ScenePtr& scene = document_.scene())
        adviser_.ask(scene, scene->state(), document_.settings().depth);
    else
        adviser_.drop();
}

void CalculatorPage::open(const Request& request) {
    if (const auto* withTeam = std::get_if<request::CalculateWithTeam>(&request))
        calculateWith(*withTeam);
    else if (const auto* whole = std::get_if<request::Calculate>(&request))
        calculate(*whole);
    grid_->setFocus();
}

void CalculatorPage::calculateWith(const request::CalculateWithTeam& request) {
    const SavedTeam* saved = context_.teams.find(request.team);
    if (saved == nullptr || saved->team.members.empty()) {
        context_.navigator.notify(Tr::tr("That team has no members yet."), Tone::Warning);
        return;
    }
    document_.edit(Tr::tr("change your side"), [&](Worksheet& sheet) {
        sheet.setTeam(context_.pack(), Side::First, saved->team, saved->id);
        if (request.active < saved->team.members.size())
            setActive(sheet.party(Side::First), request.active);
    });
}

void CalculatorPage::calculate(const request::Calculate& request) {
    document_.edit(Tr::tr("open a calculation"),
                   [&](Worksheet& sheet) { sheet = Worksheet::of(request.calculation); });
    if (request.depth) {
        CalculatorSettings settings = document_.settings();
        settings.depth = std::clamp(*request.depth, 1, maxDepth);
        document_.setSettings(settings);
    }
}

bool CalculatorPage::takeText(const QString& text) {
    // Many teams at once are meant for the library, which reads a long text in the background.
    constexpr qsizetype longestTextOfOneTeam = 50'000;
    if (text.size() > longestTextOfOneTeam || recognise(text) != TextKind::Teams ||
        readTeams(context_.pack(), text).teams.size() > 1)
        return false;
    const Team team = pastedTeam(context_, text);
    auto* question = new QMessageBox(QMessageBox::NoIcon, Tr::tr("A pasted team"),
                                     Tr::tr("Where should this team go?"), QMessageBox::Cancel, this);
    const auto offer = [&](const char* name, const QString& label, const std::function<void()>& chosen) {
        QPushButton* answer = question->addButton(label, QMessageBox::AcceptRole);
        answer->setObjectName(name);
        connect(answer, &QPushButton::clicked, this, chosen);
        return answer;
    };
    offer("pasteAsMine", Tr::tr("Your side"), [this, team] { putOnSide(document_, Side::First, team); });
    question->setDefaultButton(offer("pasteAsTheirs", Tr::tr("Their side"),
                                     [this, team] { putOnSide(document_, Side::Second, team); }));
    offer("pasteAsSaved", Tr::tr("Saved teams"),
          [this, text] { context_.navigator.go(request::ImportTeams{text}); });
    present(question);
    return true;
}

} // namespace tensai::gui
