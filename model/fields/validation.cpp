#include "model/fields/validation.h"

#include "model/fields/fields.h"
#include "model/fields/objections.h"
#include "model/problem_list.h"
#include "model/text.h"

namespace tensai {
namespace {

QString partPath(const char* list, std::size_t index) {
    return list + itemPlace(index);
}

std::optional<QString> objectionToEffect(const Effect& effect, const Technique& owner, ListKind list) {
    if (effect.kind == EffectKind::Consume && list != ListKind::Weapons)
        return Tr::tr("Only a weapon can be used up.");
    if (!owner.isAttack() && effect.aimsAtTarget())
        return Tr::tr("Without an action type this is a supplementary move, which cannot aim at the target.");
    if (!owner.isAttack() && (effect.kind == EffectKind::Drain || effect.kind == EffectKind::Recoil))
        return Tr::tr("Without an action type this is a supplementary move, which deals no damage to drain "
                      "or recoil from.");
    const bool mayGiveItself = effect.status == Status::Aflame || effect.status == Status::Poisoned ||
                               effect.status == Status::Asleep;
    if (effect.kind == EffectKind::Status && effect.on == Aim::Self && !mayGiveItself)
        return Tr::tr("A creature can make itself only aflame, poisoned or asleep.");
    return std::nullopt;
}

class Validator {
public:
    /// Without `changed`, every entry is checked.
    explicit Validator(const PackData& data, const ListPlaces* changed = nullptr) : names_(namesById(data)) {
        checkFields(fieldsOf<PackData>(), data, {});
        checkFields(fieldsOf<Rules>(), data.rules, {.field = "rules"});
        forEachList(data, [&]<class Item>(const std::vector<Item>& list) {
            if (list.size() > maxEntriesPerList)
                report({Item::list}, wrongCount(std::ssize(list), 0, maxEntriesPerList));
            else if (changed != nullptr)
                checkChanged(list, (*changed)[Item::list]);
            else
                checkList(list);
        });
    }

    std::vector<Finding> findings() && { return std::move(findings_); }

private:
    void report(const PackLocation& location, const QString& sentence) {
        findings_.push_back({location, sentence});
    }

    template <class Item>
    void checkList(const std::vector<Item>& list) {
        QHash<int, std::size_t> firstWithId;
        QHash<QString, std::size_t> firstWithName;
        for (std::size_t index = 0; index < list.size(); ++index) {
            const Item& entry = list[index];
            const auto location = PackLocation::of(entry, index);
            const auto checkUnique = [&](auto& first, const auto& value, const char* key) {
                if (const auto other = first.constFind(value); other != first.cend())
                    report(location.at(key),
                           fill(Tr::tr("%1 has the same %2."), PackLocation::of(list[*other], *other).text(),
                                QString(key)));
                else
                    first.insert(value, index);
            };
            checkUnique(firstWithId, location.id, "id");
            checkUnique(firstWithName, foldName(entry.name), "name");
            checkEntry(entry, location);
        }
    }

    template <class Item>
    void checkChanged(const std::vector<Item>& list, const std::vector<std::size_t>& changed) {
        if (changed.empty())
            return;
        QHash<QString, int> bearers;
        for (const Item& entry : list)
            ++bearers[foldName(entry.name)];
        for (const std::size_t index : changed) {
            const auto location = PackLocation::of(list[index], index);
            if (bearers[foldName(location.name)] > 1)
                report(location.at("name"), fill(Tr::tr("Another %1 is called %2 already."),
                                                 nounOf(Item::list), quoted(location.name)));
            checkEntry(list[index], location);
        }
    }

    template <class Item>
    void checkEntry(const Item& entry, const PackLocation& location) {
        checkFields(fieldsOf<Item>(), entry, location);
        if constexpr (std::derived_from<Item, Technique>)
            checkTechnique(entry, location);
        if constexpr (std::same_as<Item, Creature>)
            checkCreature(entry, location);
    }

    template <class Owner>
    void checkFields(Fields<Owner> fields, const Owner& owner, const PackLocation& location) {
        for (const Field<Owner>& field : fields)
            checkValue(field, field.get(owner), location);
    }

    void checkValue(const FieldSpec& field, const QVariant& value, const PackLocation& owner) {
        if (const auto objection = objectionTo(field, value))
            report(owner.at(field.path()), *objection);
        else if (field.type == FieldType::Reference && value.isValid())
            checkReferences(field, {value.toInt()}, owner);
        else if (field.type == FieldType::References)
            checkReferences(field, value.value<QList<int>>(), owner);
        else if (field.type == FieldType::Effects)
            checkParts(field, value.value<std::vector<Effect>>(), owner);
        else if (field.type == FieldType::Traits)
            checkParts(field, value.value<std::vector<Trait>>(), owner);
    }

    void checkReferences(const FieldSpec& field, QList<int> ids, const PackLocation& owner) {
        const QHash<int, QString>& names = names_[field.target];
        std::ranges::sort(ids);
        if (const auto unknown = std::ranges::find_if(ids, [&](int id) { return !names.contains(id); });
            unknown != ids.end())
            report(owner.at(field.path()),
                   fill(Tr::tr("There is no %1 with the id %2."), nounOf(field.target), *unknown));
        else if (const auto twice = std::ranges::adjacent_find(ids); twice != ids.end())
            report(owner.at(field.path()), fill(Tr::tr("It lists %1 twice."), quoted(names[*twice])));
    }

    template <class Part>
    void checkParts(const FieldSpec& field, const std::vector<Part>& parts, const PackLocation& owner) {
        for (std::size_t index = 0; index < parts.size(); ++index)
            checkFields(fieldsOf(parts[index].kind), parts[index], owner.at(partPath(field.key, index)));
    }

    void checkTechnique(const Technique& technique, const PackLocation& location) {
        if (technique.zodiac && (technique.element || technique.essence))
            report(location.at(technique.element ? "element" : "essence"),
                   Tr::tr("A Zodiac move takes its element and essence from its user’s sign, so it has none "
                          "of its own."));
        if (!technique.zodiac && !technique.essence)
            report(location.at("essence"), Tr::tr("It is missing: say which bar pays, Aether or Eidos."));
        if (technique.isAttack() && technique.power == 0)
            report(location.at("power"),
                   Tr::tr("It is missing: with an action type this is an attack, which needs a power."));
        if (!technique.isAttack() && technique.power != 0)
            report(location.at("power"),
                   Tr::tr("Without an action type this is a supplementary move, which has no power."));
        for (std::size_t index = 0; index < technique.effects.size(); ++index) {
            if (const auto objection = objectionToEffect(technique.effects[index], technique, *location.list))
                report(location.at(partPath("effects", index)), *objection);
        }
    }

    void checkCreature(const Creature& creature, const PackLocation& location) {
        const QString signature = names_[ListKind::Moves].value(static_cast<int>(creature.signature));
        if (!signature.isEmpty() &&
            std::ranges::find(creature.pool, creature.signature) == creature.pool.end())
            report(location.at("signature"),
                   fill(Tr::tr("%1 must also be among the creature’s moves."), quoted(signature)));
    }

    NamesById names_;
    std::vector<Finding> findings_;
};

} // namespace

std::vector<Finding> validate(const PackData& data) {
    return Validator(data).findings();
}

std::vector<Finding> validateChanged(const PackData& data, const ListPlaces& changed) {
    return Validator(data, &changed).findings();
}

PackPtr checkedPack(PackData data) {
    ProblemList problems;
    for (const Finding& finding : validate(data))
        problems.add(finding.problem());
    problems.throwIfAny();
    return std::make_shared<const Pack>(std::move(data));
}

} // namespace tensai
