#pragma once

#include <QString>

#include <vector>

// Undoes what chat programs and editors do to text.
namespace tensai {

inline constexpr qsizetype maxPastedLength = 32'000'000;
inline constexpr int maxPastedLines = 2'000'000;

/// Throws an `Error` past `maxPastedLength`.
void checkPastedLength(QStringView text);

/// A line, or the part of one on either side of a code fence.
struct PastedLine {
    QStringView text; ///< Never empty. Without quotation marks (`>`) before it and spaces around it.
    int number = 0;   ///< From 1.
    int fencesBefore = 0;
    bool followsFence = false; ///< On the same line, where Markdown names the fenced text's language.

    bool isFenced() const { return fencesBefore % 2 != 0; }
};

struct PastedText {
    std::vector<PastedLine> lines;
    bool hasFence = false;
};

/// The result points into `text`. Throws an `Error` past the limits above.
PastedText splitPasted(QStringView text);

/// With plain spaces for unusual ones, and without marks that only steer layout.
QString withPlainSpaces(QStringView text);

/// What follows a list's bullet or number; the whole line if it has none.
QStringView afterBullet(QStringView line);

/// Without the quotation marks, backticks and Markdown emphasis around it.
QString withoutEmphasis(QStringView line);

} // namespace tensai
