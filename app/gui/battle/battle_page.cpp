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

    connect(form_, &NewBattleForm::started, this, [this] {
        attempt(this, Tr::tr("The battle was not started."), [this] {
            start(form_->record());
            form_->dropInvitation();
        });
    });
    connect(form_, &NewBattleForm::pasteAsked, this, &BattlePage::pasteMessage);
    connect(list, &BattleList::importAsked, this, &BattlePage::askForReplay);
    connect(list, &BattleList::opened, this, [this](BattleId id) {
        attempt(this, Tr::tr("The battle cannot be opened."), [&] { resume(id); });
    });
    connect(&context.workspace, &Workspace::libraryChanged, this, [this] {
        if (table_ != nullptr)
            attempt(this, Tr::tr("The battle cannot be read again."), [this] { table_->match().refresh(); });
    });
}

/// The list watches the undo stack, which signals as it goes.
BattlePage::~BattlePage() {
    delete lobby_;
}

void BattlePage::open(const Request& request) {
    const QString& text = std::get<request::TakeBattleText>(request).text;
    if (const std::optional<QStringView> json = jsonIn(text))
        attempt(this, Tr::tr("The replay cannot be opened."), [&] { start(readReplay(json->toUtf8())); });
    else
        takeMessage(text);
}

const BattleSession* BattlePage::session() const {
    return table_ != nullptr ? &table_->match().session() : nullptr;
}

void BattlePage::start(BattleRecord record) {
    const bool chat = record.chat.has_value();
    showBattle(BattleSession(&context_.workspace.library(), std::move(record)));
    if (chat)
        table_->copyMessage();
}

void BattlePage::resume(BattleId id) {
    showBattle(BattleSession(context_.workspace.library(), id));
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
            attempt(this, Tr::tr("The battle was not started."), [&] { start(record); });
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
            resume(*id);
        table_->match().receive(message);
    });
}

void BattlePage::pasteMessage() {
    takeMessage(QGuiApplication::clipboard()->text());
}

void BattlePage::askForReplay() {
    askFileToOpen(this, Tr::tr("Open a replay"), Tr::tr("Replays (*.json);;All files (*)"),
                  [this](const QString& path) { start(readReplay(readFile(path, maxReplayBytes))); });
}

} // namespace tensai::gui
