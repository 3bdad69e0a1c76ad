#include "model/formats/pasted_lines.h"

#include "model/error.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {
namespace {

constexpr QStringView backtickFence = u"```";

bool isLineBreak(QChar character) {
    const char16_t unit = character.unicode();
    return (unit >= '\n' && unit <= '\r') || unit == 0x85 || unit == QChar::LineSeparator ||
           unit == QChar::ParagraphSeparator;
}

/// Joiners and tags are left alone, since they spell words and emoji.
bool isLayoutMark(QChar character) {
    return character.unicode() >= QChar::SoftHyphen && character.category() == QChar::Other_Format &&
           character != u'\u200C' && character != u'\u200D';
}

bool isUnseen(QChar character) {
    return character.isSpace() || character.category() == QChar::Other_Format;
}

QStringView withoutEnds(QStringView text, const auto& atStart, const auto& atEnd) {
    while (!text.isEmpty() && atStart(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && atEnd(text.back()))
        text.chop(1);
    return text;
}

QStringView withoutQuoting(QStringView line) {
    const auto isQuoting = [](QChar character) {
        return character == u'>' || character == u'│' || isUnseen(character);
    };
    return withoutEnds(line, isQuoting, isUnseen);
}

bool isTildeFence(QStringView line) {
    const auto isTilde = [](QChar character) { return character == u'~'; };
    const auto isLetter = [](QChar character) { return character.isLetter(); };
    return line.startsWith(u"~~~") && withoutEnds(line, isTilde, isLetter).isEmpty();
}

void addPastedLine(std::vector<PastedLine>& lines, QStringView line, int number, int& fences) {
    if (isTildeFence(withoutQuoting(line))) {
        ++fences;
        return;
    }
    for (bool followsFence = false;; followsFence = true, ++fences) {
        const qsizetype fence = line.contains(u'`') ? line.indexOf(backtickFence) : -1;
        if (const QStringView part = withoutQuoting(fence < 0 ? line : line.first(fence)); !part.isEmpty())
            lines.push_back({part, number, fences, followsFence});
        if (fence < 0 || lines.size() > maxPastedLines)
            return;
        line = line.sliced(fence);
        while (line.startsWith(u'`'))
            line = line.sliced(1);
    }
}

} // namespace

void checkPastedLength(QStringView text) {
    if (text.size() > maxPastedLength)
        throw Error(fill(Tr::tr("The text has more than the limit of %1 characters."), maxPastedLength));
}

PastedText splitPasted(QStringView text) {
    checkPastedLength(text);
    PastedText pasted;
    int fences = 0;
    for (int number = 1; !text.isEmpty(); ++number) {
        const qsizetype length = std::ranges::find_if(text, isLineBreak) - text.begin();
        addPastedLine(pasted.lines, text.first(length), number, fences);
        if (pasted.lines.size() > maxPastedLines)
            throw Error(fill(Tr::tr("The text has more than the limit of %1 lines."), maxPastedLines));
        text = text.sliced(length);
        text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);
    }
    pasted.hasFence = fences > 0;
    return pasted;
}

QString withPlainSpaces(QStringView text) {
    constexpr QChar ideographicSpace = u'\u3000';
    QString plain;
    plain.reserve(text.size());
    for (const QChar character : text) {
        if (!isLayoutMark(character))
            plain += character.isSpace() && character != ideographicSpace ? u' ' : character;
    }
    return plain;
}

QStringView afterBullet(QStringView line) {
    // The last two are how Word's own bullets arrive as plain text.
    constexpr QStringView bullets = u"-*+~•◦‣⁃∙·▪▫■□●○◆◇▸►➢➤→・‐‑‒–—―−\uF0B7\uF0A7";
    if (!line.isEmpty() && bullets.contains(line.front()))
        return line.sliced(1).trimmed();
    qsizetype digits = 0;
    while (digits < line.size() && line[digits].isDigit())
        ++digits;
    const QStringView rest = line.sliced(digits);
    return digits > 0 && (rest.startsWith(u'.') || rest.startsWith(u')')) ? rest.sliced(1).trimmed() : line;
}

QString withoutEmphasis(QStringView line) {
    const auto isMark = [](QChar character) {
        return character.isSpace() || QStringView(u"\"'“”„‘’«»`*_\\|").contains(character);
    };
    return withoutEnds(line, isMark, isMark).toString().remove("**");
}

} // namespace tensai
