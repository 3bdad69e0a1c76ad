#include "model/new_entries.h"

#include "model/text.h"

#include <QRandomGenerator>

namespace tensai {
namespace {

// A plain attack and an average creature, to start from.
constexpr int plainPower = 60;
constexpr int plainCost = 20;
constexpr int plainStat = 95;
constexpr int plainHp = 360;

QString firstFree(const QString& wanted, const QSet<QString>& taken, QString (*ending)(int attempt)) {
    const auto cutTo = [&](qsizetype length) {
        return QString::fromStdU32String(wanted.toStdU32String().substr(0, length)).trimmed();
    };
    QString name = cutTo(maxNameLength);
    for (int attempt = 1; taken.contains(foldName(name)); ++attempt) {
        const QString mark = ' ' + ending(attempt);
        name = cutTo(maxNameLength - mark.size()) + mark;
    }
    return name;
}

/// Gives it an id and a name of its own.
AnyEntry asNew(const PackData& data, AnyEntry entry, const QString& name) {
    QSet<int> ids;
    QSet<QString> names;
    withList(data, entryKey(entry).list, [&](const auto& list) {
        for (const auto& other : list) {
            ids.insert(static_cast<int>(other.id));
            if (!other.retired)
                names.insert(foldName(other.name));
        }
    });
    std::visit([&](auto& item) { item.id = static_cast<decltype(item.id)>(freshId(ids)); }, entry);
    Entry& common = commonOf(entry);
    common.name = freeName(name, names);
    common.origin.reset();
    common.retired = false;
    return entry;
}

template <class Item>
Item plainAttack(std::optional<Element> element) {
    Item attack;
    attack.element = element;
    attack.essence = Essence::Eidos;
    attack.action = Action::Melee;
    attack.power = plainPower;
    attack.cost = plainCost;
    return attack;
}

Creature plainCreature(const Move& signature) {
    Creature creature;
    creature.element = signature.element;
    std::ranges::fill(creature.stats, plainStat);
    creature.stats[Stat::Hp] = plainHp;
    creature.signature = signature.id;
    creature.pool = {signature.id};
    return creature;
}

template <class Part>
Part withRequiredFieldsOf(const Part& example) {
    Part part{example.kind};
    for (const Field<Part>& field : fieldsOf(example.kind)) {
        if (field.presence == Presence::Required)
            field.set(part, field.get(example));
    }
    return part;
}

QString firstNameIn(ListKind list) {
    return fill(Tr::tr("New %1"), nounOf(list));
}

PackEdit addingCreature(const PackData& data) {
    PackEdit edit;
    const auto usable =
        std::ranges::find_if(data.moves, [](const Move& move) { return !move.retired && !move.zodiac; });
    if (usable == data.moves.end())
        edit = addingEntry(data, ListKind::Moves);
    const Creature creature = plainCreature(edit.isEmpty() ? *usable : std::get<Move>(edit.entries[0].after));
    edit.entries.insert(edit.entries.begin(), {.after = asNew(data, creature, firstNameIn(Creature::list))});
    return edit;
}

void followUp(const Technique& before, Technique& after) {
    if (before.isAttack() != after.isAttack() && before.power == after.power)
        after.power = after.isAttack() ? plainPower : 0;
    if (after.zodiac && !before.zodiac) {
        after.element.reset();
        after.essence.reset();
    }
    if (before.zodiac && !after.zodiac && !after.essence)
        after.essence = Essence::Eidos;
}

void followUp(const Creature& before, Creature& after) {
    const auto holds = [](const Creature& creature, MoveId move) {
        return std::ranges::count(creature.pool, move) > 0;
    };
    if (after.signature != before.signature && !holds(after, after.signature)) {
        // A pool of one move is only what a new creature had to start with.
        if (after.pool.size() == 1)
            after.pool.clear();
        after.pool.insert(after.pool.begin(), after.signature);
    }
    after.build.moves.removeIf([&](MoveId move) { return holds(before, move) && !holds(after, move); });
}

void followUp(const Entry& /*before*/, Entry& /*after*/) {}

} // namespace

int freshId(const QSet<int>& taken) {
    while (true) {
        if (const int id = QRandomGenerator::global()->bounded(firstFreshId, maxEntryId + 1);
            !taken.contains(id))
            return id;
    }
}

QString freeName(const QString& wanted, const QSet<QString>& taken) {
    return firstFree(wanted, taken, [](int attempt) { return asText(attempt + 1); });
}

QString nameForRetired(const QString& wanted, const QSet<QString>& taken) {
    return firstFree(wanted, taken,
                     [](int attempt) { return counted(attempt, Tr::tr("(old)"), Tr::tr("(old %1)")); });
}

PackEdit addingEntry(const PackData& data, ListKind list) {
    const auto adding = [&](AnyEntry entry) {
        return PackEdit{{{.after = asNew(data, std::move(entry), firstNameIn(list))}}};
    };
    switch (list) {
    case ListKind::Creatures: return addingCreature(data);
    case ListKind::Moves: return adding(plainAttack<Move>({}));
    case ListKind::Weapons: return adding(plainAttack<Weapon>({}));
    default: return adding(blankEntry({list}));
    }
}

PackEdit addingCopyOf(const PackData& data, const AnyEntry& original) {
    return {{{.after = asNew(data, original, fill(Tr::tr("%1 copy"), commonOf(original).name))}}};
}

PackEdit addingSignatureMove(const PackData& data, const Creature& creature) {
    const AnyEntry move =
        asNew(data, plainAttack<Move>(creature.element), fill(Tr::tr("%1’s move"), creature.name));
    Creature taught = creature;
    taught.signature = std::get<Move>(move).id;
    return {{{.after = move}, {creature, withConsequences(creature, taught)}}};
}

Effect plainPart(EffectKind kind) {
    return withRequiredFieldsOf(Effect{
        .kind = kind, .status = Status::Aflame, .stat = Stat::Speed, .by = -1, .percent = 25, .amount = 10});
}

Trait plainPart(TraitKind kind) {
    const bool scalesUp = kind == TraitKind::Boost || kind == TraitKind::Stat;
    const int smaller = kind == TraitKind::Resist ? 80 : 5;
    return withRequiredFieldsOf(Trait{.kind = kind,
                                      .element = Element::Fire,
                                      .action = Action::Melee,
                                      .stat = Stat::Speed,
                                      .status = Status::Aflame,
                                      .percent = scalesUp ? 120 : smaller,
                                      .amount = 5});
}

AnyEntry withConsequences(const AnyEntry& before, AnyEntry after) {
    std::visit([&]<class Item>(Item& item) { followUp(std::get<Item>(before), item); }, after);
    return after;
}

} // namespace tensai
