#include "app/gui/dex/entries_view.h"

#include "app/gui/dex/deletion.h"
#include "app/gui/dex/entry_article.h"
#include "app/gui/dex/entry_browser.h"
#include "app/gui/dex/entry_form.h"
#include "app/gui/dex/own_copy_dialog.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/new_entries.h"
#include "model/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QStackedLayout>

namespace tensai::gui {

using namespace std::chrono_literals;

EntriesView::EntriesView(const Context& context, PackDocument& document, EntryDraft& draft)
    : context_(context), document_(document), draft_(draft), followed_(document.pack()),
      packId_(context.workspace.packId()), browser_(new EntryBrowser(document.pack())),
      article_(new EntryArticle(context)), articleArea_(scrolling(article_)), stack_(new QStackedLayout),
      back_(button("dexBack", {}, "arrow-left")), state_(new Label({}, TextStyle::Small)),
      copy_(button("copyEntry", Tr::tr("Copy"), "files")), delete_(button("deleteEntry", {})),
      edit_(primaryButton("editEntry", {})) {
    setLayout(row({browser_, {column({makeToolbar(), {stack_, 1}}), 1}}));
    stack_->addWidget(articleArea_);
    setFocusProxy(browser_);

    pauseInSearch_.setSingleShot(true);
    connect(&pauseInSearch_, &QTimer::timeout, this, [this] { display(found_, mode_); });
    connect(browser_, &EntryBrowser::found, this, [this](EntryKey key) {
        found_ = key;
        pauseInSearch_.start(120ms);
    });
    connect(browser_, &EntryBrowser::chosen, this, [this](std::optional<EntryKey> key) {
        trail_.clear();
        display(key, mode_);
    });
    connect(browser_, &EntryBrowser::additionAsked, this, [this] {
        add([this, list = browser_->list()] { return addingEntry(context_.pack().data(), list); });
    });
    connect(article_, &EntryArticle::followed, this, &EntriesView::follow);
    connect(&context.workspace, &Workspace::packChanged, this, &EntriesView::followPack);
    connect(&draft, &EntryDraft::changed, this, &EntriesView::showState);
    connect(&document, &PackDocument::stepped, this, [this](EntryKey key) {
        display(key, commonOf(*findEntry(context_.pack(), key)).retired ? Mode::Reading : mode_);
    });
    qApp->installEventFilter(this);
    display(browser_->first(), Mode::Reading);
}

QLayout* EntriesView::makeToolbar() {
    state_->setObjectName("entryState");
    state_->setAlignment(Qt::AlignRight);
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    copy_->setToolTip(Tr::tr("Add a copy of this entry to the pack"));
    edit_->setToolTip(Tr::tr("Switch between reading and editing (F2)"));
    new QShortcut(Qt::Key_F2, this, edit_, &QPushButton::click);
    new QShortcut(QKeySequence::Back, this, this, &EntriesView::goBack);
    connect(back_, &QPushButton::clicked, this, &EntriesView::goBack);
    connect(copy_, &QPushButton::clicked, this,
            [this] { add([this] { return addingCopyOf(context_.pack().data(), entry()); }); });
    connect(delete_, &QPushButton::clicked, this, &EntriesView::deleteOrRestore);
    connect(edit_, &QPushButton::clicked, this, [this] {
        if (mode_ == Mode::Editing)
            display(current_, Mode::Reading);
        else
            edit({.list = current_->list, .id = current_->id, .field = "name"});
    });
    return row({back_, {state_->elided(), 1}, copy_, delete_, edit_});
}

void EntriesView::follow(EntryKey key) {
    if (current_ && current_ != key)
        trail_.push_back(*current_);
    display(key, mode_);
}

void EntriesView::leadTo(const PackLocation& location) {
    if (location.list && location.index) {
        follow({*location.list, location.id});
        edit(location);
    } else if (location.list) {
        browser_->showList(*location.list);
    }
}

void EntriesView::finishTyping() {
    if (mode_ == Mode::Editing)
        forms_[current_->list]->finishTyping();
}

void EntriesView::startSearch() {
    browser_->startSearch();
}

// Undo is for what was typed last, so that has to be on the stack first.
bool EntriesView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isVisible() &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo))
        finishTyping();
    return false;
}

void EntriesView::resizeEvent(QResizeEvent* /*event*/) {
    browser_->setFixedWidth(std::clamp(width() / 4, 300, 400));
}

QScrollArea& EntriesView::formArea(ListKind list) {
    if (forms_[list] == nullptr) {
        forms_[list] = new EntryForm(list, draft_, document_);
        stack_->addWidget(formAreas_[list] = scrolling(forms_[list]));
        connect(forms_[list], &EntryForm::signatureMoveAsked, this, [this] {
            add([this] { return addingSignatureMove(context_.pack().data(), std::get<Creature>(entry())); });
        });
    }
    return *formAreas_[list];
}

void EntriesView::display(std::optional<EntryKey> key, Mode mode) {
    pauseInSearch_.stop();
    mode = key ? mode : Mode::Reading;
    const bool moves = key != current_ || mode != mode_;
    if (moves) {
        finishTyping();
        if (!draft_.isSaved())
            context_.navigator.notify(fill(Tr::tr("What was marked as not saved in %1 has been left out."),
                                           quoted(commonOf(*draft_.entry()).name)),
                                      Tone::Warning);
        current_ = key;
        mode_ = mode;
        draft_.open(mode == Mode::Editing ? key : std::nullopt);
    }
    QScrollArea* area = mode == Mode::Editing ? &formArea(key->list) : articleArea_;
    if (key) {
        browser_->reveal(*key);
        // Whichever comes first here, the article is made only once.
        if (mode == Mode::Editing)
            stack_->setCurrentWidget(area);
        article_->setEntry(*key);
    }
    stack_->setCurrentWidget(area);
    article_->setVisible(key.has_value());
    if (moves)
        area->verticalScrollBar()->setValue(0);
    showState();
}

void EntriesView::showState() {
    const bool editing = mode_ == Mode::Editing;
    const bool retired = current_ && commonOf(entry()).retired;
    for (QPushButton* action : {copy_, delete_, edit_})
        action->setEnabled(current_.has_value());
    delete_->setText(retired ? Tr::tr("Restore") : Tr::tr("Delete"));
    delete_->setIcon(glyph(retired ? "arrow-counterclockwise" : "trash"));
    edit_->setText(editing ? Tr::tr("Done") : Tr::tr("Edit"));
    edit_->setIcon(glyph(editing ? "check-lg" : "pencil"));
    back_->setVisible(!trail_.empty());
    if (!trail_.empty()) {
        const QString name = commonOf(*findEntry(context_.pack(), trail_.back())).name;
        back_->setText(
            plainButtonText(fontMetrics().elidedText(fill(Tr::tr("Back to %1"), name), Qt::ElideRight, 220)));
    }
    state_->setTone(draft_.isSaved() ? Tone::Muted : Tone::Bad);
    if (!draft_.isSaved())
        state_->setText(Tr::tr("A change is not saved yet: see the message at its field."));
    else
        state_->setText(editing ? Tr::tr("Each change is saved at once. Ctrl+Z undoes it.") : QString());
}

void EntriesView::followPack() {
    const bool another = std::exchange(packId_, context_.workspace.packId()) != context_.workspace.packId();
    const PackPtr earlier = std::exchange(followed_, document_.pack());
    browser_->setPack(followed_);
    // An addition that is taken back leaves the same pack with fewer entries.
    const bool keepsIds = keepsIdsOf(*followed_, *earlier);
    if (!another && keepsIds) {
        draft_.followPack();
        showState();
        return;
    }
    const std::optional<EntryKey> kept = keepsIds ? current_ : browser_->first();
    trail_.clear();
    current_.reset();
    mode_ = Mode::Reading;
    draft_.open({});
    display(kept, Mode::Reading);
}

void EntriesView::goBack() {
    if (trail_.empty())
        return;
    const EntryKey key = trail_.back();
    trail_.pop_back();
    display(key, mode_);
}

void EntriesView::edit(const PackLocation& location) {
    withOwnPack(context_, this, [this, location] {
        display(EntryKey{*location.list, location.id}, Mode::Editing);
        EntryForm& form = *forms_[*location.list];
        form.focusOn(location);
        // The form has its place only once the layouts have run.
        QTimer::singleShot(0, &form, [area = formAreas_[*location.list], &form] {
            if (form.focusWidget() != nullptr)
                area->ensureWidgetVisible(form.focusWidget());
        });
    });
}

void EntriesView::add(std::function<PackEdit()> makeEdit) {
    finishTyping();
    withOwnPack(context_, this, [this, makeEdit = std::move(makeEdit)] {
        const PackEdit addition = makeEdit();
        const AnyEntry& added = addition.entries.front().after;
        const EntryKey key = entryKey(added);
        document_.perform(addition, fill(Tr::tr("Add %1"), commonOf(added).name));
        // What is added from within a form belongs to that form, so there is a way back to it.
        if (current_ && current_->list != key.list && mode_ == Mode::Editing)
            follow(key);
        edit({.list = key.list, .id = key.id, .field = "name"});
    });
}

void EntriesView::deleteOrRestore() {
    finishTyping();
    withOwnPack(context_, this, [this] {
        const AnyEntry shown = entry();
        if (commonOf(shown).retired) {
            document_.perform({{retiring(shown, false)}}, fill(Tr::tr("Restore %1"), commonOf(shown).name));
            return;
        }
        confirmDeletion(context_, this, shown, [this, shown] {
            document_.perform({{retiring(shown)}}, fill(Tr::tr("Delete %1"), commonOf(shown).name));
            display(entryKey(shown), Mode::Reading);
            context_.navigator.notify(
                fill(Tr::tr("Deleted %1. Restore or Ctrl+Z brings it back."), quoted(commonOf(shown).name)));
        });
    });
}

} // namespace tensai::gui
