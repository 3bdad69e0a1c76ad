#include "app/gui/dex/dex_page.h"

#include "app/gui/balance/balance_view.h"
#include "app/gui/dex/checker_view.h"
#include "app/gui/dex/comparison_view.h"
#include "app/gui/dex/entries_view.h"
#include "app/gui/dex/own_copy_dialog.h"
#include "app/gui/dex/pack_exchange.h"
#include "app/gui/dex/sheet_import_dialog.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/deferred.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QMenu>
#include <QShortcut>
#include <QStackedLayout>
#include <QTabBar>

namespace tensai::gui {

DexPage::DexPage(const Context& context)
    : context_(context), document_(context.workspace), draft_(document_),
      tabs_(named(new QTabBar, "dexViews", Tr::tr("Views of the Dex"))), views_(new QStackedLayout),
      entries_(new EntriesView(context, document_, draft_)) {
    tabs_->setExpanding(false);
    setLayout(column({row({tabs_, Stretch{}, makePackActions()}), {views_, 1}}));
    setFocusProxy(entries_);

    auto* checker = new CheckerView(document_, draft_);
    addView(Tr::tr("Entries"), entries_);
    addView(checker->windowTitle(), checker);
    addView(Tr::tr("Patch notes"), deferred([this] { return new ComparisonView(context_, document_); }));
    addView(Tr::tr("Balance"), deferred([this] { return new BalanceView(context_, document_); }));

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        entries_->finishTyping();
        views_->setCurrentIndex(index);
    });
    connect(checker, &CheckerView::followed, this, [this](const PackLocation& location) {
        showView(entries_);
        entries_->leadTo(location);
    });
    connect(&document_, &PackDocument::stepFailed, this, [this](const QString& message) {
        showError(this, Tr::tr("That step could not be taken."), message);
    });
    connect(&document_, &PackDocument::takenBack, this, [this](const QString& message) {
        showError(window(), Tr::tr("The change could not be saved, and is taken back."), message);
    });
    connect(&document_, &PackDocument::renamedRetired, this,
            [this](const QString& message) { context_.navigator.notify(message, Tone::Warning); });
    new QShortcut(QKeySequence::Find, this, this, [this] {
        showView(entries_);
        entries_->startSearch();
    });
}

// The views use the document and the draft, which as members would otherwise go first.
DexPage::~DexPage() {
    draft_.blockSignals(true);
    draft_.open({});
    while (const QWidget* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

void DexPage::open(const Request& request) {
    if (const auto* wanted = std::get_if<request::ShowEntry>(&request)) {
        showView(entries_);
        if (const EntryKey key{wanted->list, wanted->id}; findEntry(context_.pack(), key))
            entries_->follow(key);
    } else if (const auto* sheet = std::get_if<request::ImportSheet>(&request)) {
        importSheet({sheet->name, sheet->text});
    }
}

void DexPage::flush() {
    entries_->finishTyping();
}

void DexPage::hideEvent(QHideEvent* /*event*/) {
    flush();
}

void DexPage::addView(const QString& title, QWidget* view) {
    views_->addWidget(view);
    connect(view, &QWidget::windowTitleChanged, this,
            [this, index = tabs_->addTab(title)](const QString& text) { tabs_->setTabText(index, text); });
}

void DexPage::showView(QWidget* view) {
    tabs_->setCurrentIndex(views_->indexOf(view));
}

QLayout* DexPage::makePackActions() {
    QPushButton* rename = button("renamePack", Tr::tr("Rename the pack…"));
    connect(rename, &QPushButton::clicked, this, &DexPage::renamePack);

    QPushButton* import = button("dexImport", Tr::tr("Import"), "box-arrow-in-down");
    import->setMenu(new QMenu(import));
    import->menu()->addAction(Tr::tr("A whole pack (JSON)…"), this,
                              [this] { askToImportPack(context_, window()); });
    import->menu()
        ->addAction(Tr::tr("A sheet (CSV)…"), this,
                    [this] { askForSheet(this, [this](const Sheet& sheet) { importSheet(sheet); }); })
        ->setObjectName("importSheet");

    QPushButton* save = button("dexExport", Tr::tr("Export"), "box-arrow-up");
    save->setMenu(new QMenu(save));
    save->menu()->addAction(Tr::tr("The whole pack (JSON)…"), this,
                            [this] { askToExportPack(context_, window()); });
    save->menu()->addSeparator();
    for (const ListKind list : listsByInterest)
        save->menu()
            ->addAction(fill(Tr::tr("%1 as a sheet (CSV)…"), labelOf(list)), this,
                        [this, list] { exportSheet(list); })
            ->setObjectName(keyOf(list) + "Sheet");
    return row({rename, import, save});
}

void DexPage::renamePack() {
    const QString name = context_.pack().name();
    withOwnPack(context_, this, [this, name] {
        // A copy has only just been named.
        if (context_.pack().name() != name)
            return;
        askText(this, Tr::tr("Rename the pack"), Tr::tr("Its teams and their codes stay as they are."), name,
                [this, name](const QString& entered) {
                    document_.perform({.name = PackEdit::Renaming{name, entered.trimmed()}},
                                      Tr::tr("Rename the pack"));
                });
    });
}

void DexPage::exportSheet(ListKind list) {
    askFileToSave(
        this, Tr::tr("Export a sheet"), Tr::tr("Sheets (*.csv)"), keyOf(list) + ".csv",
        [list, pack = document_.pack()] { return writeSheet(pack->data(), list); },
        context_.navigator.tellingOfFile());
}

void DexPage::importSheet(const Sheet& sheet) {
    entries_->finishTyping();
    // Sheets that are dropped together come one by one.
    if (importing_ == nullptr || !importing_->isVisible()) {
        SheetImportDialog* dialog = importing_ = new SheetImportDialog(context_, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            if (dialog->edit().isEmpty())
                return;
            withOwnPack(context_, this, [this, edit = dialog->edit()] {
                const auto tell = [this, count = std::ssize(edit.entries)] {
                    context_.navigator.notify(counted(count, Tr::tr("The import changed one entry."),
                                                      Tr::tr("The import changed %1 entries.")));
                };
                document_.request(edit, Tr::tr("Import sheets"),
                                  {this, tell, showingError(this, Tr::tr("The pack was not changed."))});
            });
        });
        present(dialog);
    }
    importing_->addSheet(sheet);
}

} // namespace tensai::gui
