#pragma once

#include "model/formats/bits.h"

#include <QString>

// Bits as one word that survives a chat: a prefix, a length, the content and a checksum.
// resources/manual/team-formats.md has the layout.
namespace tensai {

inline constexpr std::size_t maxCodeDigits = 885;

struct CodeKind {
    /// Capital letters, then the format's version as one digit. Those of two kinds must not look alike.
    QLatin1String prefix;
    const char* noun; ///< Untranslated: "team code".
};

enum class CodeState : std::uint8_t { Intact, Damaged, CutOff, Newer };

struct FoundCode {
    qsizetype begin = 0;
    qsizetype end = 0;
    CodeState state{};
    Digits content; ///< Only if it is intact.
};

/// `content` holds at most `maxCodeDigits`.
QString writeCode(const CodeKind& kind, const BitWriter& content);

/// Everything in `text` that is or was a code of this kind, in order, even if it is broken over lines.
std::vector<FoundCode> findCodes(const CodeKind& kind, QStringView text);

/// The content of an intact code. Otherwise throws an `Error` that says what is wrong with it.
BitReader openCode(const CodeKind& kind, const FoundCode& code);

/// The content of the one code in `text`, which may be repeated. Throws an `Error`.
BitReader openOnlyCode(const CodeKind& kind, QStringView text);

} // namespace tensai
