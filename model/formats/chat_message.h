#pragma once

#include "model/battle_record.h"
#include "model/formats/code_word.h"

// What two players paste to each other. resources/manual/battle-formats.md has the layout.
namespace tensai {

inline constexpr CodeKind chatMessageKind{QLatin1String("TDUEL1"), QT_TRANSLATE_NOOP("Tr", "battle message")};
inline constexpr qsizetype maxChatTextLength = 1'000'000;
inline constexpr int saltBytes = 16;
inline constexpr int sealBytes = 32;
inline constexpr int historyBytes = 4;

struct PackStamp {
    QString family;
    QString revision;

    bool operator==(const PackStamp&) const = default;
};

struct ChatMessage {
    ChatId battle{};
    int number = 0;                ///< From 0. The first side sends the even ones.
    QByteArray history;            ///< The start of the hash of all messages before it.
    std::optional<PackStamp> pack; ///< Only in each player's first.
    std::optional<Pick> pick;      ///< The second side's answer, or what the first side's last seal held.
    std::optional<QByteArray> seal;
    bool concedes = false;

    Side sender() const { return static_cast<Side>(number % 2); }
    bool operator==(const ChatMessage&) const = default;
};

/// One word.
QString writeChatMessage(const ChatMessage& message);

/// The latest message in `text`, whatever surrounds it, earlier messages included. Throws an `Error`.
ChatMessage readChatMessage(const QString& text);

} // namespace tensai
