#include "calc/battle/battle.h"
#include "calc/battle/chat.h"
#include "model/formats/command_text.h"
#include "model/formats/team_code.h"
#include "tests/fuzz/mutations.h"
#include "tests/fuzz/samples.h"
#include "tests/support/fixtures.h"

namespace tensai::fuzz {
namespace {

/// One battle over chat, in which each player always takes the first legal command.
struct Conversation {
    PerSide<Team> teams = smallTeams(*test::samplePack(), 2, 0);
    QByteArray salt{saltBytes, 's'};
    QStringList messages;
    std::vector<BattleRecord> waiting; ///< Record N waits for message N + 1.

    Conversation() {
        BattleRecord writer = inviteToChat(test::samplePack(), teams[Side::First], ChatId{1}, salt);
        BattleRecord reader = join(readChatMessage(lastMessageOf(writer)));
        waiting.push_back(writer);
        for (std::swap(writer, reader); wroteLast(writer); std::swap(writer, reader)) {
            waiting.push_back(writer);
            reader = receiveInChat(reader, readChatMessage(lastMessageOf(writer)), salt);
            if (isMyTurnToWrite(reader))
                reader = chooseInChat(reader, Battle(reader).legalCommands(reader.chat->seat)[0], salt);
        }
        messages = writer.chat->messages;
    }

    BattleRecord join(const ChatMessage& invitation) const {
        return joinChat(test::samplePack(), teams[Side::Second], invitation, salt);
    }
};

const Conversation& conversation() {
    static const Conversation played;
    return played;
}

QByteArrayList chatSeeds() {
    QByteArrayList seeds;
    for (const BattleRecord& record : conversation().waiting)
        seeds << lastMessageOf(record).toUtf8();
    return seeds << conversation().messages.first(3).join("\n> ").toUtf8();
}

/// A choice is text inside the bits, and may be a code with a checksum of its own.
QByteArray mutateChat(const QByteArray& input, Random& random) {
    auto message = accepted([&] { return readChatMessage(QString::fromUtf8(input)); });
    if (!message || !message->pick || random.bounded(2) == 0)
        return mutateCode(chatMessageKind, input, random);
    QString& choice = message->pick->choice;
    if (choice.startsWith(teamCodeKind.prefix))
        choice = QString::fromUtf8(mutateCode(teamCodeKind, choice.toUtf8(), random));
    else
        choice = writeCommand(Command::numbered(random.bounded(Command::count)));
    if (choice.toUtf8().size() > UINT8_MAX)
        return input;
    if (random.bounded(8) == 0) {
        message->concedes = true;
        message->seal.reset();
        if (message->sender() == Side::Second)
            message->pick.reset();
    }
    return writeChatMessage(*message).toUtf8();
}

void feedChat(const QByteArray& input) {
    const auto message = accepted([&] { return readChatMessage(QString::fromUtf8(input)); });
    if (!message)
        return;
    expect(readChatMessage(writeChatMessage(*message)) == message, "a message reads back the same");

    const Conversation& played = conversation();
    const auto answer = [&](std::size_t number) {
        const auto record = accepted([&] {
            return number == 0 ? played.join(*message)
                               : receiveInChat(played.waiting[number - 1], *message, played.salt);
        });
        if (record) {
            expect(record->chat->messages[message->number] == writeChatMessage(*message),
                   "a message is kept");
            readChatMessage(lastMessageOf(*record));
            isMyTurnToWrite(*record);
        }
    };
    // To whoever waits for it, and to someone who most likely does not.
    answer(std::min<std::size_t>(message->number, played.waiting.size()));
    answer(qChecksum(input) % played.waiting.size());
}

} // namespace

Target chatTarget() {
    return {"chat", chatSeeds, mutateChat, feedChat};
}

} // namespace tensai::fuzz
