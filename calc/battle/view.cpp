#include "calc/battle/view.h"

#include "calc/rules/damage.h"
#include "model/members.h"

namespace tensai {
namespace {

/// Using a Zodiac move shows its element and essence, but not whether they are those of the sign or the inner
/// sign, nor which of several such signs it is.
SignId signShownBy(const Pack& pack, const Build& real) {
    const Sign& sign = pack.signs[*real.zodiacSign()];
    return std::ranges::find_if(pack.signs,
                                [&](const Sign& other) {
                                    return other.element == sign.element && other.essence == sign.essence;
                                })
        ->id;
}

void hideWhatIsUnseen(const Pack& pack, SeenMember& seen, const Sighting& sighting) {
    const Build real = seen.member.build;
    Build known{.moves = sighting.moves};
    if (sighting.weapon == Exposure::Known)
        known.weapon = real.weapon;
    if (sighting.trinket == Exposure::Known)
        known.trinket = real.trinket;
    if (sighting.usedZodiac)
        known.innerSign = signShownBy(pack, real);
    if (std::optional<Slot>& locked = seen.condition.locked; locked && locked != Slot::Weapon)
        locked = static_cast<Slot>(std::ranges::find(known.moves, real.moves[indexOf(*locked)]) -
                                   known.moves.begin());
    seen.member.build = std::move(known);
    seen.wholeBuild = false;
    seen.weapon = sighting.weapon;
    seen.trinket = sighting.trinket;
}

} // namespace

BattleView viewOf(const Battle& battle, const Chronicle& chronicle, std::size_t moment,
                  std::optional<Side> onlooker) {
    const State& state = battle.moments()[moment].state;
    const Position position = battle.setup().positionOf(state);
    BattleView view{battle.record().pack};
    if (moment > 0)
        view.reversal = reversalOnField(battle.setup(), state);
    for (const Side side : every<Side>) {
        const bool hidden = battle.hasSecrets() && onlooker != side;
        SeenParty& party = view.parties[side];
        if (moment > 0)
            party.active = position[side].active;
        for (const auto& [member, condition] : position[side].members) {
            const Sighting& sighting = chronicle.chapters()[moment].sightings[side][party.members.size()];
            SeenMember seen{member, condition,       maxHp(*view.pack, member),
                            true,   Exposure::Known, Exposure::Known};
            if (hidden)
                hideWhatIsUnseen(*view.pack, seen, sighting);
            party.members.push_back(!hidden || sighting.appeared ? std::optional(seen) : std::nullopt);
        }
    }
    return view;
}

Combatant combatantOf(const Pack& pack, const SeenMember& seen) {
    Combatant combatant{seen.member, seen.condition};
    const int fullHp = maxHp(pack, seen.member);
    for (int* amount : {&combatant.condition.hp, &combatant.condition.decoy})
        *amount = (*amount * fullHp + seen.maxHp - 1) / seen.maxHp;
    return combatant;
}

std::optional<Position> knownPosition(const BattleView& view) {
    Position position;
    for (const Side side : every<Side>) {
        const SeenParty& seen = view.parties[side];
        Party& party = position[side];
        for (std::size_t place = 0; place < seen.members.size(); ++place) {
            if (place == seen.active)
                party.active = static_cast<Place>(party.members.size());
            if (seen.members[place])
                party.members.push_back(combatantOf(*view.pack, *seen.members[place]));
        }
        if (std::ranges::all_of(party.members, &Condition::fainted, &Combatant::condition))
            return std::nullopt;
    }
    return position;
}

} // namespace tensai
