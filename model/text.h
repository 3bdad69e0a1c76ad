#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <concepts>

namespace tensai {

/// The one translation context: everything that people read goes through `Tr::tr`. It is named as the class
/// is, since lupdate falls back on that name where it loses track of namespaces.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

inline QString asText(const QString& text) {
    return text;
}

QString asText(std::integral auto number) {
    return QString::number(number);
}

/// Fills %1, %2... in one pass, so that a "%2" inside a user's name stays as it is.
template <class... Values>
QString fill(const QString& pattern, const Values&... values) {
    return pattern.arg(asText(values)...);
}

/// `one` as it is, or `many` with the count for its %1.
QString counted(qsizetype count, const QString& one, const QString& many);

/// "a, b and c".
QString listed(const QStringList& items);

/// "a, b or c".
QString alternatives(const QStringList& items);

/// "+15" or "-5".
QString withSign(int number);

} // namespace tensai
