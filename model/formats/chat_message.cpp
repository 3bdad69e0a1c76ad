#include "model/formats/chat_message.h"

#include "model/error.h"
#include "model/formats/replay_json.h"
#include "model/text.h"

namespace tensai {
namespace {

constexpr int chatIdBits = 32;

/// Two for the teams and for each round, and one that opens the last seal.
constexpr int lastMessageNumber = 2 * (1 + maxRounds);

void putExactly(BitWriter& bits, const QByteArray& bytes) {
    for (const char byte : bytes)
        bits.put(static_cast<std::uint8_t>(byte), CHAR_BIT);
}

QByteArray takeExactly(BitReader& bits, int count) {
    QByteArray bytes(count, '\0');
    for (char& byte : bytes)
        byte = static_cast<char>(bits.take(CHAR_BIT));
    return bytes;
}

QString takeUtf8(BitReader& bits) {
    const QByteArray bytes = bits.takeBytes();
    QString text = QString::fromUtf8(bytes);
    BitReader::require(text.toUtf8() == bytes);
    return text;
}

ChatMessage takeChatMessage(BitReader bits) {
    ChatMessage message;
    message.battle = ChatId{bits.take(chatIdBits)};
    message.number = bits.takeInRange(0, lastMessageNumber);
    message.history = takeExactly(bits, historyBytes);
    if (bits.takeFlag())
        message.pack = PackStamp{takeUtf8(bits), takeUtf8(bits)};
    if (bits.takeFlag())
        message.pick = Pick{takeUtf8(bits), takeExactly(bits, saltBytes)};
    if (bits.takeFlag())
        message.seal = takeExactly(bits, sealBytes);
    message.concedes = bits.takeFlag();
    bits.finish();
    return message;
}

} // namespace

QString writeChatMessage(const ChatMessage& message) {
    BitWriter bits;
    bits.put(static_cast<std::uint32_t>(message.battle), chatIdBits);
    bits.putInRange(message.number, 0, lastMessageNumber);
    putExactly(bits, message.history);
    bits.putFlag(message.pack.has_value());
    if (message.pack) {
        bits.putBytes(message.pack->family.toUtf8());
        bits.putBytes(message.pack->revision.toUtf8());
    }
    bits.putFlag(message.pick.has_value());
    if (message.pick) {
        bits.putBytes(message.pick->choice.toUtf8());
        putExactly(bits, message.pick->salt);
    }
    bits.putFlag(message.seal.has_value());
    putExactly(bits, message.seal.value_or(QByteArray()));
    bits.putFlag(message.concedes);
    return writeCode(chatMessageKind, bits);
}

ChatMessage readChatMessage(const QString& text) {
    if (text.size() > maxChatTextLength)
        throw Error(Tr::tr("That is far too much text for a battle message. Copy only the last message."));
    std::vector<ChatMessage> messages;
    for (const FoundCode& code : findCodes(chatMessageKind, text)) {
        if (code.state == CodeState::Damaged)
            throw Error(Tr::tr("The battle message was changed on its way: a character is wrong, missing or "
                               "out of place. Copy it again."));
        messages.push_back(takeChatMessage(openCode(chatMessageKind, code)));
    }
    if (messages.empty()) {
        throw Error(fill(Tr::tr("There is no battle message here. It is one long word that starts with %1."),
                         QString(chatMessageKind.prefix)));
    }
    const auto lateness = [&](const ChatMessage& message) {
        return std::pair(message.battle == messages.back().battle, message.number);
    };
    const ChatMessage& latest = *std::ranges::max_element(messages, {}, lateness);
    for (const ChatMessage& other : messages) {
        if (lateness(other) == lateness(latest) && other != latest)
            throw Error(Tr::tr("There are two different versions of the last message here. Paste just one."));
    }
    return latest;
}

} // namespace tensai
