#include "model/formats/recognition.h"

#include "model/formats/calculation_text.h"
#include "model/formats/chat_message.h"
#include "model/formats/pasted_lines.h"

#include <QRegularExpression>

namespace tensai {
namespace {

/// Names in team text are the user's own, and may look like anything.
bool hasTeamHeading(const QString& text) {
    static const QRegularExpression heading(R"(^[\h>]*===\h.*===\h*\r?$)",
                                            QRegularExpression::MultilineOption);
    return text.contains(heading);
}

} // namespace

std::optional<QStringView> jsonIn(const QString& text) {
    static const QRegularExpression opening(R"((?:^|```)[\h\x{FEFF}]*(\{)\s*"\w+"\s*:)",
                                            QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = opening.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QStringView json = QStringView(text).sliced(match.capturedStart(1));
    const qsizetype last = json.lastIndexOf(u'}');
    return last < 0 ? json : json.first(last + 1);
}

TextKind recognise(const QString& text) {
    if (text.size() > maxPastedLength || hasTeamHeading(text))
        return TextKind::Teams;
    if (const auto json = jsonIn(text)) {
        if (json->contains(u"\"replay\"") && json->contains(u"\"rounds\""))
            return TextKind::Battle;
        if (json->contains(u"\"format\"") || json->contains(u"\"creatures\""))
            return TextKind::Pack;
        if (json->contains(u"\"sides\""))
            return TextKind::Calculation;
    }
    if (!findCodes(chatMessageKind, text).empty())
        return TextKind::Battle;
    return findCodes(calculationKind, text).empty() ? TextKind::Teams : TextKind::Calculation;
}

} // namespace tensai
