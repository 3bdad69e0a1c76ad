#include "calc/battle/sparring.h"

#include "calc/analysis/duellist.h"
#include "calc/battle/players.h"
#include "calc/battle/scouting.h"
#include "calc/solver/mix.h"
#include "calc/solver/search.h"
#include "model/legality.h"
#include "model/text.h"

namespace tensai {
namespace {

/// The usual one if it is still possible.
template <class Id>
std::optional<Id> guessAmong(const std::vector<Id>& possible, std::optional<Id> usual) {
    return usual && std::ranges::find(possible, *usual) != possible.end() ? usual : std::nullopt;
}

Combatant guessedCombatant(const Pack& pack, SeenMember seen) {
    const Suspects suspects = suspectsOf(pack, seen);
    const Build usual = readyMadeMember(pack, seen.member.creature).build;
    Build& build = seen.member.build;
    if (!suspects.signs.empty())
        build.sign = guessAmong(suspects.signs, usual.sign).value_or(suspects.signs.front());
    for (const MoveId move : usual.moves) {
        const bool usable = !pack.moves[move].zodiac || build.zodiacSign();
        if (usable && build.moves.size() < movesPerMember && guessAmong(suspects.moves, std::optional(move)))
            build.moves.push_back(move);
    }
    if (!build.weapon && build.zodiacSign())
        build.weapon = guessAmong(suspects.weapons, usual.weapon);
    if (!build.trinket)
        build.trinket = guessAmong(suspects.trinkets, usual.trinket);
    return combatantOf(pack, seen);
}

/// The best mix of leads, by how the first turn would go.
Command chooseLead(const Setup& setup, Dice& dice) {
    PerSide<CommandSet> leads;
    for (const Side side : every<Side>)
        leads[side].addEach(Command::switchTo(0), setup.start()[side].living);
    CommandMatrix matrix(leads);
    Search search;
    for (const Command first : leads[Side::First]) {
        for (const Command second : leads[Side::Second]) {
            const Commands pair{{first, second}};
            matrix[pair] = search.value(setup, withLeads(setup.start(), pair), 1);
        }
    }
    return solveMatrixGame(matrix).mixes[partnerSide].pick(dice.roll());
}

} // namespace

Position guessedPosition(const BattleView& view, Side side) {
    const Pack& pack = *view.pack;
    const auto& own = view.parties[side].members;
    Position position;
    for (const Side each : every<Side>) {
        Party& party = position[each];
        party.active = view.parties[each].active.value_or(0);
        for (const std::optional<SeenMember>& seen : view.parties[each].members) {
            const Member& alike = own[party.members.size() % own.size()]->member;
            party.members.push_back(seen ? guessedCombatant(pack, *seen)
                                         : Combatant{alike, freshCondition(pack, alike)});
        }
    }
    return position;
}

Command partnerCommand(const Battle& battle, const BattleView& partnersView, const std::stop_token& stop) {
    const BattleRecord& record = battle.record();
    // The even streams are the luck's.
    Dice dice(record.seed, 2 * record.rounds.size() + 1);
    const Setup setup(*record.pack, guessedPosition(partnersView, partnerSide));
    if (battle.now().phase == Phase::Leads)
        return chooseLead(setup, dice);
    return makePlayer(playerKindOf(record.strength), stop)->choose(setup, setup.start(), partnerSide, dice);
}

Team surpriseTeam(const Pack& pack, std::uint64_t seed) {
    std::vector<Member> left = rosterOf(pack);
    Dice dice(seed);
    Team team{Tr::tr("A surprise team")};
    while (team.members.size() < teamSize && !left.empty()) {
        const auto drawn = left.begin() + dice.below(static_cast<int>(left.size()));
        Member member = *drawn;
        left.erase(drawn);
        for (const Member& other : pack.rules().repeatItems ? std::span<Member>() : std::span(team.members)) {
            if (other.build.weapon == member.build.weapon)
                member.build.weapon.reset();
            if (other.build.trinket == member.build.trinket)
                member.build.trinket.reset();
        }
        team.members.push_back(std::move(member));
    }
    return team;
}

} // namespace tensai
