#pragma once

#include <QString>
#include <QStringList>

#include <optional>

namespace tensai {

/// The form in which names are compared: letter case, spacing and the kind of apostrophe are gone. So are
/// the different ways to encode a letter, unless the text is far longer than any name.
QString foldName(const QString& name);

bool sameName(const QString& first, const QString& second);

/// The candidate that `name` is most likely a misspelling of, if any is close.
std::optional<QString> nearestName(const QString& name, const QStringList& candidates);

/// "There is no move called “Bare Hug”. Did you mean “Bear Hug”?", where `noun` is "move".
QString unknownName(const QString& noun, const QString& name, const QStringList& candidates);

/// A user's text made fit for a message: on one line, and cut short if it would swamp it.
QString excerpt(const QString& text);

/// An `excerpt` in quotation marks.
QString quoted(const QString& text);

/// Whether it is a line break, a tab or another control character.
bool isControl(QChar character);

} // namespace tensai
