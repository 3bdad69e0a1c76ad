#pragma once

#include "model/terms.h"

#include <QVariant>

#include <algorithm>
#include <functional>
#include <span>

namespace tensai {

/// What a field holds, and so what its `QVariant` holds. A field that is left out holds an invalid one.
enum class FieldType : std::uint8_t {
    Integer,    ///< An `int` from `min` to `max`.
    Boolean,    ///< A `bool`.
    Name,       ///< A `QString` of one line, `min` to `max` characters long.
    Text,       ///< Any `QString`.
    Picture,    ///< A `QString`: see `Creature::picture`.
    Choice,     ///< An `int` from `min` to `max`: an index into `choices`, and so the enum's value.
    Reference,  ///< An `int`: the id of an entry of `target`.
    References, ///< A `QList<int>` of `min` to `max` different ids of `target`.
    Chance,     ///< A `Chance` whose denominator is at most `max`.
    Effects,    ///< A `std::vector<Effect>` of at most `max`.
    Traits,     ///< A `std::vector<Trait>` of at most `max`.
};

enum class Presence : std::uint8_t {
    Required,  ///< Must be given.
    Defaulted, ///< Always has a value: `fallback`, unless one is given.
    Optional,  ///< May have no value.
};

/// All that is known about a field, apart from what it is a field of.
struct FieldSpec {
    const char* key = "";   ///< As JSON spells it.
    const char* label = ""; ///< As people read it, untranslated.
    FieldType type{};
    Presence presence{};
    int min = 0;
    int max = 0;
    std::span<const Term> choices;
    ListKind target{};
    const char* group = nullptr; ///< The JSON object that holds it, if any: "stats" or "build".
    bool affectsPlay = true;     ///< Whether it counts towards the pack's revision.
    QVariant fallback;           ///< What it holds when it is not given.

    /// Unique among the fields of its owner: "power", "stats.hp", "build.moves".
    QString path() const;

    bool refers() const { return type == FieldType::Reference || type == FieldType::References; }

    std::span<const Term> allowedChoices() const { return choices.first(max + 1).subspan(min); }

    /// Whether a writer may leave this value out, since reading would give the same.
    bool goesWithoutSaying(const QVariant& value) const { return value == fallback; }
};

QString labelOf(const FieldSpec& field);

template <class Owner>
struct Field : FieldSpec {
    std::function<QVariant(const Owner&)> get;
    std::function<void(Owner&, const QVariant&)> set; ///< Checks nothing: see validation.h.
};

template <class Owner>
using Fields = std::span<const Field<Owner>>;

/// Calls `visit(group, fields)` for each run of fields that share a group, or have none.
template <class Owner, class Visitor>
void forEachGroup(Fields<Owner> fields, Visitor&& visit) {
    while (!fields.empty()) {
        const char* group = fields.front().group;
        const auto end = std::ranges::find_if(
            fields, [group](const FieldSpec& field) { return qstrcmp(field.group, group) != 0; });
        visit(group, Fields<Owner>(fields.begin(), end));
        fields = Fields<Owner>(end, fields.end());
    }
}

/// The field with this path, or null.
template <class Owner>
const Field<Owner>* findField(Fields<Owner> fields, const QString& path) {
    const auto found = std::ranges::find(fields, path, &FieldSpec::path);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace tensai
