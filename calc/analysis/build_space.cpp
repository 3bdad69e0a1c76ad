#include "calc/analysis/build_space.h"

#include "calc/rules/kit.h"
#include "model/error.h"
#include "model/legality.h"
#include "model/members.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {
namespace {

template <class List, class Item>
bool isAmong(const List& list, const Item& item) {
    return std::ranges::find(list, item) != list.end();
}

Error illegalPin(const Entry& entry) {
    return Error(fill(Tr::tr("%1 cannot be kept, since it is not legal for this member."), entry.name));
}

/// Those that are not retired and that none of `rivals` holds.
template <class Item, class Id>
std::vector<std::optional<Id>> freeEntries(const Catalog<Item>& catalog, std::optional<Id> Build::* field,
                                           std::span<const Member> rivals = {}) {
    std::vector<std::optional<Id>> ids;
    for (const Item& item : catalog) {
        const auto holdsIt = [&](const Member& rival) { return rival.build.*field == item.id; };
        if (!item.retired && std::ranges::none_of(rivals, holdsIt))
            ids.emplace_back(item.id);
    }
    return ids;
}

/// Makes `held` one of `options`, which a pin narrows to that one.
template <class Item, class Id>
void settleField(const Catalog<Item>& catalog, std::vector<std::optional<Id>>& options,
                 std::optional<Id>& held, bool pinned, std::optional<Id> readyMade) {
    if (pinned && held && !isAmong(options, held))
        throw illegalPin(catalog[*held]);
    if (pinned || options.empty())
        options = {pinned ? held : std::nullopt};
    if (!isAmong(options, held))
        held = isAmong(options, readyMade) ? readyMade : options.front();
}

template <class Id>
void addVariants(std::vector<Member>& members, Member member, std::optional<Id> Build::* field,
                 const std::vector<std::optional<Id>>& options) {
    for (const std::optional<Id> option : options) {
        member.build.*field = option;
        members.push_back(member);
    }
}

} // namespace

void copyPart(BuildPart part, const Build& from, Build& to) {
    switch (part) {
    case BuildPart::Weapon: to.weapon = from.weapon; break;
    case BuildPart::Trinket: to.trinket = from.trinket; break;
    case BuildPart::Moves: to.moves = from.moves; break;
    case BuildPart::Sign: to.sign = from.sign; break;
    case BuildPart::InnerSign: to.innerSign = from.innerSign; break;
    }
}

std::vector<Member> teammatesOf(std::span<const Member> members, Place place) {
    std::vector<Member> others(members.begin(), members.end());
    if (place < others.size())
        others.erase(others.begin() + place);
    return others;
}

BuildSpace::BuildSpace(const Pack& pack, const Member& member, std::span<const Member> teammates, Pins pinned)
    : pack_(pack), start_(member), pinned_(pinned), signs_(freeEntries(pack.signs, &Build::sign)),
      innerSigns_(pack.rules().innerSigns ? signs_ : decltype(signs_)()),
      moves_(learnableMoves(pack, pack.creatures[member.creature])) {
    const auto rivals = pack.rules().repeatItems ? std::span<const Member>() : teammates;
    // A weapon only ever adds a command, so going without is never better. A trinket can do harm.
    weapons_ = freeEntries(pack.weapons, &Build::weapon, rivals);
    trinkets_ = freeEntries(pack.trinkets, &Build::trinket, rivals);
    trinkets_.emplace(trinkets_.begin());
    innerSigns_.emplace(innerSigns_.begin());

    const Build readyMade = readyMadeMember(pack, member.creature).build;
    Build& build = start_.build;
    settleField(pack.signs, signs_, build.sign, pinned[BuildField::Sign] && build.sign, readyMade.sign);
    settleField(pack.signs, innerSigns_, build.innerSign, pinned[BuildField::InnerSign], {});
    settleField(pack.weapons, weapons_, build.weapon, pinned[BuildField::Weapon], readyMade.weapon);
    settleField(pack.trinkets, trinkets_, build.trinket, pinned[BuildField::Trinket], readyMade.trinket);
    mendMoves(readyMade);
}

void BuildSpace::mendMoves(const Build& readyMade) {
    if (!start_.build.zodiacSign())
        std::erase_if(moves_, [&](MoveId move) { return pack_.moves[move].zodiac; });
    const MoveList held = std::exchange(start_.build.moves, {});
    for (qsizetype slot = 0; slot < held.size(); ++slot) {
        if (!pinned_.items[indexOf(BuildField::Move1) + slot])
            continue;
        if (!isAmong(moves_, held[slot]))
            throw illegalPin(pack_.moves[held[slot]]);
        pinnedMoves_.push_back(held[slot]);
    }
    MoveList& moves = start_.build.moves;
    for (const auto* source : {&held, &readyMade.moves}) {
        for (const MoveId move : *source) {
            if (moves.size() < movesPerMember && isAmong(moves_, move) && !isAmong(moves, move))
                moves.push_back(move);
        }
    }
}

std::vector<Member> BuildSpace::around(const Member& member, BuildPart part) const {
    std::vector<Member> members;
    switch (part) {
    case BuildPart::Weapon: addVariants(members, member, &Build::weapon, weapons_); break;
    case BuildPart::Trinket: addVariants(members, member, &Build::trinket, trinkets_); break;
    case BuildPart::Moves: addMoveSwaps(member, members); break;
    case BuildPart::Sign: {
        // An inner sign keeps the Zodiac move as it is while the stats change.
        Member held = member;
        if (holdsZodiac(pack_, held.build) && isAmong(innerSigns_, held.build.zodiacSign()))
            held.build.innerSign = held.build.zodiacSign();
        addVariants(members, held, &Build::sign, signs_);
        break;
    }
    case BuildPart::InnerSign:
        if (holdsZodiac(pack_, member.build))
            addVariants(members, member, &Build::innerSign, innerSigns_);
        break;
    }
    return members;
}

void BuildSpace::addMoveSwaps(const Member& member, std::vector<Member>& members) const {
    for (qsizetype slot = 0; slot < member.build.moves.size(); ++slot) {
        for (const MoveId move : moves_) {
            if (isAmong(pinnedMoves_, member.build.moves[slot]) || isAmong(member.build.moves, move))
                continue;
            Member swapped = member;
            swapped.build.moves[slot] = move;
            if (pack_.moves[move].zodiac)
                addVariants(members, swapped, &Build::innerSign, innerSigns_);
            else
                members.push_back(swapped);
        }
    }
}

Member BuildSpace::tidied(Member member) const {
    Build& build = member.build;
    if (build.innerSign != start_.build.innerSign &&
        (!holdsZodiac(pack_, build) || build.innerSign == build.sign))
        build.innerSign.reset();
    return member;
}

} // namespace tensai
