#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace tensai {

/// Tells cheaply that a text is none of a set of names, since it is too long or has a letter that they all
/// lack. Folding it to look it up costs up to a hundred times as much.
class NameSieve {
public:
    void add(QStringView name);

    /// True for every spelling that `foldName` makes the same as one of the names, and for some other texts.
    bool admits(QStringView text);

private:
    /// Takes one character off `text`, and gives the plain letters and accents that it is made of.
    const QString& takeLetters(QStringView& text);

    QHash<char32_t, QString> lettersOf_;
    QSet<QChar> alphabet_;
    qsizetype longest_ = 0;
};

} // namespace tensai
