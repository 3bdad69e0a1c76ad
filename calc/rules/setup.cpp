#include "calc/rules/setup.h"

#include "calc/rules/bench.h"
#include "model/members.h"

namespace tensai {
namespace {

/// No item first, then each different one that the party holds.
template <class Id>
std::vector<std::optional<Id>> differentItems(const Party& party, std::optional<Id> Build::* item) {
    std::vector<std::optional<Id>> items(1);
    for (const Combatant& combatant : party.members) {
        if (std::ranges::find(items, combatant.member.build.*item) == items.end())
            items.push_back(combatant.member.build.*item);
    }
    return items;
}

template <class Id>
ItemIndex itemIndex(const std::vector<std::optional<Id>>& items, std::optional<Id> item) {
    const auto found = std::ranges::find(items, item);
    Q_ASSERT(found != items.end());
    return static_cast<ItemIndex>(found - items.begin());
}

template <class Enum, class From, class To>
void copyNumbers(const EnumMap<Enum, From>& from, EnumMap<Enum, To>& to) {
    for (const Enum key : every<Enum>)
        to[key] = static_cast<To>(+from[key]);
}

} // namespace

Lineup::Lineup(const Pack& pack, const Party& party)
    : size_(party.members.size()), weapons_(differentItems(party, &Build::weapon)),
      trinkets_(differentItems(party, &Build::trinket)) {
    members_.reserve(size_);
    for (const Combatant& combatant : party.members) {
        const Member& member = combatant.member;
        const std::size_t place = members_.size();
        PriceList movePrices;
        for (const Slot slot : {Slot::Move1, Slot::Move2, Slot::Move3}) {
            ReadyMove& move = moves_[place][indexOf(slot)];
            move = readyMove(pack, member.build, techniqueIn(pack, member.build, slot));
            movePrices = movePrices + PriceList(slot, move);
        }
        for (std::size_t index = 0; index < weapons_.size(); ++index) {
            ReadyMove& weapon = weaponMoves_[place][index];
            weapon = readyMove(pack, member.build, pack.weapons.find(weapons_[index]));
            prices_[place][index] = movePrices + PriceList(Slot::Weapon, weapon);
        }
        members_.push_back(member);
    }
    kits_.reserve(trinkets_.size() * size_);
    for (const auto trinket : trinkets_) {
        for (const Member& member : members_)
            kits_.push_back(kitOf(pack, member, trinket));
    }
}

SideState Lineup::stateOf(const Party& party) const {
    SideState side;
    for (std::size_t index = 0; index < party.members.size(); ++index) {
        const auto place = static_cast<Place>(index);
        const auto& [member, condition] = party.members[place];
        side.weapon[place] = itemIndex(weapons_, member.build.weapon);
        side.trinket[place] = itemIndex(trinkets_, member.build.trinket);
        if (condition.fainted())
            continue;
        side.living |= only(place);
        side.hp[place] = static_cast<std::uint16_t>(condition.hp);
        for (const Essence essence : every<Essence>)
            side.bars[essence][place] = static_cast<std::uint8_t>(condition.bars[essence]);
        side.active = place;
        copyNumbers(condition.statuses, side.statuses);
        sendToBench(side);
    }
    bringIn(side, party.active);
    if (const Condition& condition = party.onField().condition; !condition.fainted()) {
        copyNumbers(condition.statuses, side.statuses);
        copyNumbers(condition.stages, side.stages);
        side.decoy = static_cast<std::uint16_t>(condition.decoy);
        side.lock = condition.locked ? static_cast<Lock>(*condition.locked) : Lock::Unlocked;
    }
    return side;
}

Party Lineup::partyOf(const SideState& side) const {
    Party party{.active = side.active};
    party.members.reserve(members_.size());
    for (std::size_t index = 0; index < members_.size(); ++index) {
        const auto place = static_cast<Place>(index);
        SideState onField = side;
        if (place != side.active) {
            sendToBench(onField);
            bringIn(onField, place);
        }
        auto& [member, condition] = party.members.emplace_back(Combatant{members_[place]});
        member.build.weapon = weapons_[indexOf(side.weapon[place])];
        member.build.trinket = trinkets_[indexOf(side.trinket[place])];
        condition.hp = side.hp[place];
        for (const Essence essence : every<Essence>)
            condition.bars[essence] = side.bars[essence][place];
        copyNumbers(onField.statuses, condition.statuses);
        copyNumbers(onField.stages, condition.stages);
        condition.decoy = onField.decoy;
        if (onField.lock != Lock::Unlocked)
            condition.locked = static_cast<Slot>(onField.lock);
    }
    return party;
}

Setup::Setup(const Pack& pack, const Position& position)
    : pack_(&pack), rules_(pack.rules()),
      lineups_{{Lineup(pack, position[Side::First]), Lineup(pack, position[Side::Second])}},
      start_(stateOf(position)) {}

State Setup::stateOf(const Position& position) const {
    State state;
    for (const Side side : every<Side>)
        state[side] = lineups_[side].stateOf(position[side]);
    return state;
}

Position Setup::positionOf(const State& state) const {
    Position position;
    for (const Side side : every<Side>)
        position[side] = lineups_[side].partyOf(state[side]);
    return position;
}

} // namespace tensai
