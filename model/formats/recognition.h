#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace tensai {

enum class TextKind : std::uint8_t {
    Teams, ///< Team text or codes; also whatever is nothing else, since that reader explains best.
    Pack,
    Calculation, ///< A copied calculation, or a position's JSON.
    Battle,      ///< A battle message or a replay.
};

/// Which reader pasted or dropped text is meant for.
TextKind recognise(const QString& text);

/// The JSON object in pasted text, without any code fence or talk around it.
std::optional<QStringView> jsonIn(const QString& text);

} // namespace tensai
