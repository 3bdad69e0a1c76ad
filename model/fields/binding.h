#pragma once

#include "model/fields/fields.h"

// The words in which the tables of fields are written. Only those tables include this.
namespace tensai::binding {

inline constexpr int maxEssence = 250;
inline constexpr int maxFactor = 400;
inline constexpr int maxShare = 100;

/// How a member's value goes into a `QVariant` and back.
template <class Value>
struct Boxed {
    static QVariant box(const Value& value) { return QVariant::fromValue(value); }
    static Value unbox(const QVariant& value) { return value.value<Value>(); }
};

template <class Enum>
    requires std::is_enum_v<Enum>
struct Boxed<Enum> {
    static QVariant box(Enum value) { return static_cast<int>(value); }
    static Enum unbox(const QVariant& value) { return static_cast<Enum>(value.toInt()); }
};

template <class Value>
struct Boxed<std::optional<Value>> {
    static QVariant box(const std::optional<Value>& value) {
        return value ? Boxed<Value>::box(*value) : QVariant();
    }
    static std::optional<Value> unbox(const QVariant& value) {
        return value.isNull() ? std::nullopt : std::optional(Boxed<Value>::unbox(value));
    }
};

template <std::ranges::range Moves>
    requires std::same_as<std::ranges::range_value_t<Moves>, MoveId>
struct Boxed<Moves> {
    static QVariant box(const Moves& moves) {
        QList<int> ids;
        for (const MoveId move : moves)
            ids << static_cast<int>(move);
        return QVariant::fromValue(ids);
    }
    static Moves unbox(const QVariant& value) {
        Moves moves;
        for (const int id : value.value<QList<int>>())
            moves.push_back(static_cast<MoveId>(id));
        return moves;
    }
};

/// A field's description, put together word by word. It is required unless said otherwise.
struct Spec : FieldSpec {
    Spec defaulted() const { return with(&FieldSpec::presence, Presence::Defaulted); }
    Spec optional() const { return with(&FieldSpec::presence, Presence::Optional); }
    Spec inGroup(const char* name) const { return with(&FieldSpec::group, name); }
    Spec outsidePlay() const { return with(&FieldSpec::affectsPlay, false); }
    Spec atLeast(int least) const { return with(&FieldSpec::min, least); }

private:
    template <class Value>
    Spec with(Value FieldSpec::* member, Value value) const {
        Spec changed = *this;
        changed.*member = value;
        return changed;
    }
};

inline Spec typed(FieldType type, const char* key, const char* label, int min = 0, int max = 0) {
    return {{.key = key, .label = label, .type = type, .min = min, .max = max}};
}

inline Spec integer(const char* key, const char* label, int min, int max) {
    return typed(FieldType::Integer, key, label, min, max);
}

inline Spec flag(const char* key, const char* label) {
    return typed(FieldType::Boolean, key, label).defaulted();
}

inline Spec name(const char* key, const char* label) {
    return typed(FieldType::Name, key, label, 1, maxNameLength).outsidePlay();
}

template <class Enum>
Spec choice(const char* key, const char* label) {
    Spec spec = typed(FieldType::Choice, key, label, 0, static_cast<int>(enumSize<Enum>) - 1);
    spec.choices = termsOf<Enum>();
    return spec;
}

inline Spec reference(const char* key, const char* label, ListKind target) {
    Spec spec = typed(FieldType::Reference, key, label);
    spec.target = target;
    return spec;
}

inline Spec references(const char* key, const char* label, ListKind target, int most) {
    Spec spec = typed(FieldType::References, key, label, 0, most);
    spec.target = target;
    return spec;
}

/// Ties a description to the member that `access` leads to. A default is whatever a new `Owner` holds.
template <class Owner, class Access>
Field<Owner> tie(const Spec& spec, Access access) {
    using Box = Boxed<std::remove_cvref_t<std::invoke_result_t<Access, Owner&>>>;
    Field<Owner> field{
        static_cast<const FieldSpec&>(spec),
        [access](const Owner& owner) { return Box::box(std::invoke(access, owner)); },
        [access](Owner& owner, const QVariant& value) { std::invoke(access, owner) = Box::unbox(value); }};
    if (field.presence == Presence::Defaulted)
        field.fallback = field.get(Owner{});
    return field;
}

template <class Owner>
using Table = std::vector<Field<Owner>>;

} // namespace tensai::binding
