#include "calc/battle/chat.h"

#include "calc/battle/luck.h"
#include "model/error.h"
#include "model/formats/command_text.h"
#include "model/formats/team_code.h"
#include "model/text.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

namespace tensai {
namespace {

/// The invitation and its answer.
constexpr int greetings = 2;

QByteArray sha256(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// Of the battle before message `number`.
QByteArray historyHash(const BattleRecord& record, int number) {
    const QString id = QString::number(static_cast<std::uint32_t>(record.chat->id));
    const QStringList lines = QStringList{id, record.packRevision} + record.chat->messages.first(number);
    return sha256(lines.join('\n').toUtf8());
}

QByteArray sealOver(const BattleRecord& record, int number, const Pick& pick) {
    return sha256(historyHash(record, number) + pick.salt + pick.choice.toUtf8());
}

int nextNumber(const BattleRecord& record) {
    return static_cast<int>(record.chat->messages.size());
}

ChatMessage messageNumbered(const BattleRecord& record, int number) {
    return readChatMessage(record.chat->messages[number]);
}

/// With what the first side's last seal held, and nothing new yet.
ChatMessage draftOf(const BattleRecord& record) {
    const int number = nextNumber(record);
    ChatMessage draft{record.chat->id, number, historyHash(record, number).first(historyBytes)};
    if (number < greetings)
        draft.pack = PackStamp{record.pack->family(), record.packRevision};
    draft.pick = record.chat->sealed;
    return draft;
}

BattleRecord withMessage(BattleRecord record, const ChatMessage& message) {
    record.chat->messages << writeChatMessage(message);
    return record;
}

BattleRecord withPickSent(BattleRecord record, const Pick& pick) {
    ChatMessage message = draftOf(record);
    if (message.sender() == Side::First) {
        message.seal = sealOver(record, message.number, pick);
        record.chat->sealed = pick;
    } else {
        message.pick = pick;
    }
    return withMessage(std::move(record), message);
}

BattleRecord newChatRecord(const PackPtr& pack, const Team& team, ChatId id, Side seat) {
    requirePlayable(*pack, team);
    BattleRecord record{.mode = BattleMode::Chat,
                        .pack = pack,
                        .packRevision = pack->revision(),
                        .players = defaultPlayers(),
                        .openSheets = true,
                        .chat = ChatLink{id, seat}};
    record.teams[seat] = team;
    return record;
}

[[noreturn]] void refuseAsChanged(const QString& how) {
    throw Error(fill(Tr::tr("This message was changed: %1"), how));
}

void requireShape(bool holds) {
    if (!holds)
        refuseAsChanged(Tr::tr("it does not hold what the battle calls for at this point."));
}

void checkStamp(const PackStamp& theirs, const PackStamp& ours) {
    if (!sameName(theirs.family, ours.family)) {
        throw Error(
            fill(Tr::tr("The packs differ: your opponent plays with one of the family %1, and you with "
                        "one of %2. Import their pack, or send them yours."),
                 quoted(theirs.family), quoted(ours.family)));
    }
    if (theirs.revision != ours.revision) {
        throw Error(
            fill(Tr::tr("The packs differ in some number: your opponent has revision %1, and you have "
                        "%2. Use the same pack file and the same house rules."),
                 excerpt(theirs.revision), ours.revision));
    }
}

void checkOrder(const BattleRecord& record, const ChatMessage& message) {
    const ChatLink& link = *record.chat;
    if (message.battle != link.id)
        throw Error(Tr::tr("This message belongs to another battle."));
    if (message.sender() == link.seat)
        throw Error(Tr::tr("This is your own message. Send it to your opponent, and paste theirs here."));
    if (message.number < nextNumber(record)) {
        if (link.messages[message.number] != writeChatMessage(message))
            refuseAsChanged(fill(Tr::tr("it is not the message %1 that this battle has already taken."),
                                 message.number + 1));
        throw Error(
            fill(Tr::tr("This is a repeat: the battle has already taken message %1."), message.number + 1));
    }
    if (message.number > nextNumber(record)) {
        throw Error(fill(Tr::tr("This message is out of turn: it is number %1, but the battle has only come "
                                "to number %2."),
                         message.number + 1, nextNumber(record)));
    }
}

/// Whatever else is new, the message must follow from the same earlier ones and under the same pack.
void checkFooting(const BattleRecord& record, const ChatMessage& message) {
    const ChatMessage expected = draftOf(record);
    requireShape(message.pack.has_value() == expected.pack.has_value());
    if (message.pack)
        checkStamp(*message.pack, *expected.pack);
    if (message.history != expected.history)
        refuseAsChanged(Tr::tr("it follows on from other messages than those of this battle."));
}

Luck luckOfSalts(const Rules& rules, const PerSide<Pick>& picks) {
    const QByteArray hash = sha256(picks[Side::First].salt + picks[Side::Second].salt);
    Dice dice(qFromBigEndian<std::uint64_t>(hash.constData()));
    return drawLuck(rules, dice);
}

/// Both sides' picks are out: they are the teams, or else the next round.
BattleRecord withPicks(BattleRecord record, const PerSide<Pick>& picks) {
    if (record.hasBothTeams()) {
        Commands commands;
        for (const Side side : every<Side>) {
            const std::optional<Command> command = parseCommand(picks[side].choice);
            requireShape(command.has_value());
            commands[side] = *command;
        }
        const Luck luck = luckOfSalts(record.pack->rules(), picks);
        return Battle(std::move(record)).after(commands, luck).record();
    }
    const Side theirs = opponentOf(record.chat->seat);
    record.teams[theirs] = readTeamCode(*record.pack, picks[theirs].choice);
    requirePlayable(*record.pack, record.teams[theirs]);
    record.pack = packForTeams(*record.pack, record.teams);
    return record;
}

BattleRecord withAnswer(BattleRecord record, const ChatMessage& answer) {
    requireShape(!answer.seal && answer.pick.has_value() != answer.concedes);
    if (answer.concedes) {
        requireShape(record.hasBothTeams());
        record.chat->sealed.reset();
        return Battle(std::move(record)).afterConceding(Side::Second).record();
    }
    const PerSide<Pick> picks{{*record.chat->sealed, *answer.pick}};
    return withPicks(std::move(record), picks);
}

BattleRecord withOpening(BattleRecord record, const ChatMessage& opening) {
    requireShape(opening.pick.has_value());
    const int sealNumber = opening.number - 2;
    if (sealOver(record, sealNumber, *opening.pick) != messageNumbered(record, sealNumber).seal)
        refuseAsChanged(Tr::tr("the choice in it is not the one that your opponent sealed."));
    const PerSide<Pick> picks{{*opening.pick, *messageNumbered(record, opening.number - 1).pick}};
    const Battle battle(withPicks(std::move(record), picks));
    requireShape(int{opening.seal.has_value()} + int{opening.concedes} + int{battle.isOver()} == 1);
    return opening.concedes ? battle.afterConceding(Side::First).record() : battle.record();
}

/// A last message, which seals nothing.
BattleRecord withLastWord(BattleRecord record, bool concedes) {
    ChatMessage message = draftOf(record);
    message.concedes = concedes;
    record.chat->sealed.reset();
    return withMessage(std::move(record), message);
}

BattleRecord withForcedReply(BattleRecord record, const QByteArray& salt) {
    const Battle battle(record);
    if (battle.isOver())
        return record.chat->sealed ? withLastWord(std::move(record), false) : record;
    return battle.onlyWaits(record.chat->seat) ? chooseInChat(record, Command::wait(), salt) : record;
}

void requireMyTurn(const BattleRecord& record) {
    if (!isMyTurnToWrite(record))
        throw Error(Tr::tr("Your choice is made and cannot change. The next message is your opponent's."));
}

} // namespace

QByteArray freshSalt() {
    std::array<quint32, saltBytes / sizeof(quint32)> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArrayView(std::as_bytes(std::span(words))).toByteArray();
}

BattleRecord inviteToChat(const PackPtr& pack, const Team& team, ChatId id, const QByteArray& salt) {
    return withPickSent(newChatRecord(pack, team, id, Side::First), {writeTeamCode(*pack, team), salt});
}

void checkInvitation(const Pack& pack, const ChatMessage& invitation) {
    requireShape(invitation.number == 0 && invitation.pack && invitation.seal && !invitation.pick &&
                 !invitation.concedes);
    checkStamp(*invitation.pack, {pack.family(), pack.revision()});
}

BattleRecord joinChat(const PackPtr& pack, const Team& team, const ChatMessage& invitation,
                      const QByteArray& salt) {
    checkInvitation(*pack, invitation);
    const BattleRecord record = newChatRecord(pack, team, invitation.battle, Side::Second);
    checkFooting(record, invitation);
    return withPickSent(withMessage(record, invitation), {writeTeamCode(*pack, team), salt});
}

bool isMyTurnToWrite(const BattleRecord& record) {
    return !wroteLast(record) && !Battle(record).isOver();
}

BattleRecord chooseInChat(const BattleRecord& record, Command command, const QByteArray& salt) {
    requireMyTurn(record);
    if (!Battle(record).legalCommands(record.chat->seat).contains(command))
        throw Error(fill(Tr::tr("You cannot choose %1 now."), quoted(writeCommand(command))));
    return withPickSent(record, {writeCommand(command), salt});
}

BattleRecord concedeInChat(const BattleRecord& record) {
    requireMyTurn(record);
    return withLastWord(Battle(record).afterConceding(record.chat->seat).record(), true);
}

BattleRecord receiveInChat(const BattleRecord& record, const ChatMessage& message, const QByteArray& salt) {
    checkOrder(record, message);
    if (record.hasBothTeams() && Battle(record).isOver())
        throw Error(Tr::tr("This message is out of turn: the battle is over."));
    checkFooting(record, message);
    const BattleRecord taken =
        message.sender() == Side::Second ? withAnswer(record, message) : withOpening(record, message);
    return withForcedReply(withMessage(taken, message), salt);
}

QString lastMessageOf(const BattleRecord& record) {
    const int number = nextNumber(record) - (wroteLast(record) ? 1 : 2);
    const QString& code = record.chat->messages[number];
    return number == 0 ? fill(Tr::tr("Battle me in Tensai Lab! Paste this into it: %1"), code)
                       : fill(Tr::tr("Tensai message %1: %2"), number + 1, code);
}

bool wroteLast(const BattleRecord& record) {
    return static_cast<Side>(nextNumber(record) % 2) != record.chat->seat;
}

} // namespace tensai
