#include "model/names.h"

#include "model/text.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tensai {
namespace {

constexpr qsizetype longestQuotation = 70;

/// Room for the longest name with every letter taken apart. The time to normalise grows with its square.
constexpr qsizetype longestNormalised = 240;

/// The fewest insertions, deletions, changes and swaps of neighbours that turn one text into the other.
qsizetype editDistance(QStringView from, QStringView to) {
    std::vector<qsizetype> older(to.size() + 1);
    std::vector<qsizetype> last(to.size() + 1);
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(last.begin(), last.end(), 0);
    for (qsizetype i = 1; i <= from.size(); ++i) {
        row[0] = i;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            row[j] =
                std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        older.swap(last);
        last.swap(row);
    }
    return last.back();
}

} // namespace

QString foldName(const QString& name) {
    // Most names are plain ASCII, in which only the backtick passes for an apostrophe.
    if (std::ranges::all_of(name, [](QChar unit) { return unit.unicode() < 0x80 && unit != u'`'; }))
        return name.simplified().toCaseFolded();
    QString folded = name.simplified();
    // Before normalising, which would split an acute accent into a space and a combining mark.
    for (const char16_t apostrophe : {u'‘', u'’', u'‛', u'ʼ', u'´', u'`', u'′'})
        folded.replace(QChar(apostrophe), u'\'');
    if (folded.size() <= longestNormalised)
        folded = folded.normalized(QString::NormalizationForm_KC).simplified();
    return std::move(folded).toCaseFolded();
}

bool sameName(const QString& first, const QString& second) {
    return foldName(first) == foldName(second);
}

std::optional<QString> nearestName(const QString& name, const QStringList& candidates) {
    const QString folded = foldName(name);
    std::optional<QString> nearest;
    qsizetype toBeat = std::max<qsizetype>(2, folded.size() / 3) + 1;
    for (const QString& candidate : candidates) {
        if (std::abs(candidate.size() - folded.size()) >= toBeat)
            continue;
        const qsizetype distance = editDistance(folded, foldName(candidate));
        if (distance < toBeat && distance < folded.size()) {
            toBeat = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString unknownName(const QString& noun, const QString& name, const QStringList& candidates) {
    QString missing = fill(Tr::tr("There is no %1 called %2."), noun, quoted(name));
    if (const auto nearest = nearestName(name, candidates))
        return fill(Tr::tr("%1 Did you mean %2?"), missing, quoted(*nearest));
    return missing;
}

QString excerpt(const QString& text) {
    QString shown = text;
    if (text.size() > longestQuotation)
        shown = text.first(longestQuotation - (text[longestQuotation].isLowSurrogate() ? 1 : 0)) + u'…';
    for (QChar& unit : shown) {
        if (isControl(unit))
            unit = unit.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
    }
    return shown;
}

QString quoted(const QString& text) {
    return fill(Tr::tr("“%1”"), excerpt(text));
}

bool isControl(QChar character) {
    const QChar::Category category = character.category();
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph;
}

} // namespace tensai
