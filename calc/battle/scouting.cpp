#include "calc/battle/scouting.h"

#include "model/members.h"

namespace tensai {
namespace {

template <class Item, class Fits>
auto idsThatFit(const Catalog<Item>& catalog, Fits fits) {
    std::vector<typename Catalog<Item>::Id> ids;
    for (const Item& item : catalog) {
        if (!item.retired && fits(item))
            ids.push_back(item.id);
    }
    return ids;
}

/// A creature on the field, as far as its bars, statuses and lock go.
class ThreatFinder {
public:
    ThreatFinder(const Pack& pack, const SeenMember& seen)
        : pack_(pack), build_(seen.member.build), setup_(pack, aloneAgainstItself(combatantOf(pack, seen))) {
        threats_.items.fill(Threat::None);
    }

    void consider(const Technique& technique, Slot slot, Threat ifUsable) {
        if (!technique.isAttack())
            return;
        if (affinityOf(pack_, build_, technique)) {
            consider(readyMove(pack_, build_, &technique), slot, ifUsable);
            return;
        }
        for (const Sign& sign : pack_.signs)
            consider(readyMove(pack_, {.sign = sign.id}, &technique), slot, ifUsable);
    }

    const EnumMap<Action, Threat>& threats() const { return threats_; }

private:
    static Position aloneAgainstItself(const Combatant& combatant) {
        const Party party{{combatant}};
        return {{party, party}};
    }

    void consider(const ReadyMove& move, Slot slot, Threat ifUsable) {
        const SideState& own = setup_.start()[Side::First];
        Threat threat = ifUsable;
        if (!canUseMoves(own) || !lockAllows(own, slot))
            threat = Threat::Hindered;
        else if (!canPay(own, move))
            threat = Threat::ShortOfEssence;
        threats_[*move.action] = std::min(threats_[*move.action], threat);
    }

    const Pack& pack_;
    const Build& build_;
    Setup setup_;
    EnumMap<Action, Threat> threats_;
};

} // namespace

Suspects suspectsOf(const Pack& pack, const SeenMember& seen) {
    Suspects suspects;
    if (seen.wholeBuild)
        return suspects;
    const Member& member = seen.member;
    if (member.build.moves.size() < movesPerMember) {
        suspects.moves = learnableMoves(pack, pack.creatures[member.creature]);
        for (const MoveId known : member.build.moves)
            std::erase(suspects.moves, known);
    }
    suspects.signs = idsThatFit(pack.signs, [&](const Sign& sign) {
        return maxHp(pack, {member.creature, {.sign = sign.id}}) == seen.maxHp;
    });
    if (seen.weapon != Exposure::Known)
        suspects.weapons = idsThatFit(pack.weapons, [](const Weapon& /*weapon*/) { return true; });
    if (seen.trinket != Exposure::Known) {
        const Reversal announced = kitOf(pack, member, std::nullopt).reversal;
        suspects.trinkets = idsThatFit(pack.trinkets, [&](const Trinket& trinket) {
            return seen.trinket == Exposure::Unseen || kitOf(pack, member, trinket.id).reversal == announced;
        });
    }
    return suspects;
}

EnumMap<Action, Threat> threatsOf(const Pack& pack, const SeenMember& seen) {
    ThreatFinder finder(pack, seen);
    for (const Slot slot : every<Slot>) {
        if (const Technique* technique = techniqueIn(pack, seen.member.build, slot))
            finder.consider(*technique, slot, Threat::Known);
    }
    const Suspects suspects = suspectsOf(pack, seen);
    const auto nextSlot = static_cast<Slot>(seen.member.build.moves.size());
    for (const MoveId move : suspects.moves)
        finder.consider(pack.moves[move], nextSlot, Threat::Possible);
    for (const WeaponId weapon : suspects.weapons)
        finder.consider(pack.weapons[weapon], Slot::Weapon, Threat::Possible);
    return finder.threats();
}

} // namespace tensai
