#include "model/entry_uses.h"

namespace tensai {

std::vector<EntryUse> usesOf(const PackData& data, EntryKey used) {
    std::vector<EntryUse> found;
    forEachList(data, [&]<class Item>(const std::vector<Item>& list) {
        std::vector<const Field<Item>*> pointing;
        for (const Field<Item>& field : fieldsOf<Item>()) {
            if (field.refers() && field.target == used.list)
                pointing.push_back(&field);
        }
        for (const Item& item : list) {
            EntryUse use{EntryKey::of(item)};
            for (const Field<Item>* field : pointing) {
                if (idsIn(*field, field->get(item)).contains(used.id))
                    use.fields.push_back(field);
            }
            if (!item.retired && !use.fields.empty())
                found.push_back(std::move(use));
        }
    });
    return found;
}

bool uses(const Pack& pack, const Member& member, EntryKey used) {
    const Build& build = member.build;
    const auto id = static_cast<std::uint16_t>(used.id);
    switch (used.list) {
    case ListKind::Signs: return build.sign == SignId{id} || build.innerSign == SignId{id};
    case ListKind::Moves: return std::ranges::count(build.moves, MoveId{id}) > 0;
    case ListKind::Weapons: return build.weapon == WeaponId{id};
    case ListKind::Passives: return pack.creatures[member.creature].passive == PassiveId{id};
    case ListKind::Trinkets: return build.trinket == TrinketId{id};
    case ListKind::Creatures: return member.creature == CreatureId{id};
    }
    Q_UNREACHABLE();
}

bool uses(const Pack& pack, const Team& team, EntryKey used) {
    return std::ranges::any_of(team.members, [&](const Member& member) { return uses(pack, member, used); });
}

} // namespace tensai
