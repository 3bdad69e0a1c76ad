#include "app/gui/battle/battle_page.h"

#include "app/core/files.h"
#include "app/gui/battle/battle_list.h"
#include "app/gui/battle/battle_table.h"
#include "app/gui/battle/new_battle_form.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/layouts.h"
#include "model/formats/recognition.h"
#include "model/formats/replay_json.h"
#include "model/text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tensai::gui {

BattlePage::BattlePage(const Context& context) : context_(context), form_(new NewBattleForm(context)) {
    auto* list = new BattleList(context, undoStack_);
    auto* newBattle = new Card(column({form_}));
    newBattle->setMinimumWidth(520);
    lobby_ = holding(row({{newBattle, 2}, {new Card(column({list})), 3}}));
    setLayout(column({lobby_}));
    setFocusProxy(form_);

    connect(form_, &NewBattleForm::started, this,
            [this] { attempt(this, Tr::tr("The battle was not started."), [this] { startFromForm(); }); });
    connect(form_, &NewBattleForm::pasteAsked, this, &BattlePage::pasteMessage);
    connect(list, &BattleList::importAsked, this, &BattlePage::askForReplay);
    connect(list, &BattleList::opened, this, [this](BattleId id) { resume(id); });
    connect(&context.workspace, &Workspace::libraryChanged, this, [this] {
        if (table_ != nullptr)
            table_->match().refresh(showingError(this, Tr::tr("The battle cannot be read again.")));
    });
}

void BattlePage::open(const Request& request) {
    const QString& text = std::get<request::TakeBattleText>(request).text;
    if (const std::optional<QStringView> json = jsonIn(text))
        start(Tr::tr("The replay cannot be opened."),
              [replay = json->toUtf8()] { return readReplay(replay); });
    else
        takeMessage(text);
}

const BattleSession* BattlePage::session() const {
    return table_ != nullptr ? &table_->match().session() : nullptr;
}

void BattlePage::startFromForm() {
    // A double click means one battle.
    if (starting_)
        return;
    BattleWork work = [record = form_->record()](db::Library& library) {
        return BattleSession(&library, record);
    };
    const auto show = [this](BattleSession session) {
        starting_ = false;
        showNew(std::move(session));
        form_->dropInvitation();
    };
    const Refusal refusal = refusalFor(this, [this](const Error& error) {
        starting_ = false;
        showError(this, Tr::tr("The battle was not started."), error.message());
    });
    starting_ = true;
    requestBattle(context_.workspace.queue(), std::move(work), {this, show, refusal});
}

void BattlePage::start(const QString& failure, std::function<BattleRecord()> record) {
    requestBattle(
        context_.workspace.queue(),
        [record = std::move(record)](db::Library& library) { return BattleSession(&library, record()); },
        {this, [this](BattleSession session) { showNew(std::move(session)); }, showingError(this, failure)});
}

void BattlePage::resume(BattleId id, const std::optional<ChatMessage>& message) {
    const auto show = [this, message](BattleSession session) {
        showBattle(std::move(session));
        if (message)
            table_->match().receive(*message);
    };
    requestBattle(context_.workspace.queue(),
                  [id](db::Library& library) { return BattleSession(library, id); },
                  {this, show, showingError(this, Tr::tr("The battle cannot be opened."))});
}

void BattlePage::showNew(BattleSession session) {
    const bool chat = session.record().chat.has_value();
    showBattle(std::move(session));
    if (chat)
        table_->copyMessage();
}

void BattlePage::showBattle(std::optional<BattleSession> session) {
    if (BattleTable* old = std::exchange(table_, nullptr)) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    lobby_->setVisible(!session);
    if (session) {
        table_ = new BattleTable(context_, std::move(*session));
        layout()->addWidget(table_);
        table_->show();
        connect(table_, &BattleTable::left, this, [this] { showBattle(std::nullopt); });
        connect(table_, &BattleTable::pasteAsked, this, &BattlePage::pasteMessage);
        connect(table_, &BattleTable::branched, this, [this](BattleRecord record) {
            record.seed = freshSeed();
            start(Tr::tr("The battle was not started."), [record] { return record; });
        });
    }
    setFocusProxy(table_ != nullptr ? static_cast<QWidget*>(table_) : form_);
    setFocus();
}

void BattlePage::takeMessage(const QString& text) {
    attempt(this, Tr::tr("The message changed nothing."), [&] {
        const ChatMessage message = readChatMessage(text);
        const std::optional<BattleId> id = addresseeOf(context_.workspace.library(), message, session());
        if (!id) {
            checkInvitation(context_.pack(), message);
            showBattle(std::nullopt);
            form_->offer(message);
            return;
        }
        if (session() == nullptr || session()->id() != id)
            resume(*id, message);
        else
            table_->match().receive(message);
    });
}

void BattlePage::pasteMessage() {
    takeMessage(QGuiApplication::clipboard()->text());
}

void BattlePage::askForReplay() {
    askFileToOpen(this, Tr::tr("Open a replay"), Tr::tr("Replays (*.json);;All files (*)"),
                  [this](const QString& path) {
                      start(Tr::tr("The replay cannot be opened."),
                            [path] { return readReplay(readFile(path, maxReplayBytes)); });
                  });
}

} // namespace tensai::gui
