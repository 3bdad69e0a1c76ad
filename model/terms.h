#pragma once

#include "model/vocabulary.h"

#include <QString>
#include <QStringList>

#include <optional>
#include <span>

namespace tensai {

/// The names of one value of an enum.
struct Term {
    const char* key;             ///< As formats spell it.
    const char* label;           ///< As people read it, untranslated.
    const char* alias = nullptr; ///< Also accepted when reading.
};

/// An enum's names, in the order of its values.
template <class Enum>
std::span<const Term> termsOf();

QString labelOf(const Term& term);
QStringList keysOf(std::span<const Term> terms);

/// The index of the term with this key or alias, compared as all names are.
std::optional<std::size_t> findTerm(std::span<const Term> terms, const QString& name);

template <class Enum>
QString keyOf(Enum value) {
    return QString::fromLatin1(termsOf<Enum>()[indexOf(value)].key);
}

template <class Enum>
    requires std::is_enum_v<Enum>
QString labelOf(Enum value) {
    return labelOf(termsOf<Enum>()[indexOf(value)]);
}

template <class Enum>
std::optional<Enum> parseTerm(const QString& name) {
    const auto index = findTerm(termsOf<Enum>(), name);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

/// What formats and tables call one entry of a list: "move".
QString singularKeyOf(ListKind list);

/// What one entry of a list is called in a sentence: "move".
QString nounOf(ListKind list);

} // namespace tensai
