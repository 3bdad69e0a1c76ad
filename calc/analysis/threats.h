#pragma once

#include "calc/analysis/duels.h"
#include "calc/solver/matrix_game.h"

namespace tensai {

/// Something that works against the first member of a duel.
struct Handicap {
    enum class Kind : std::uint8_t { Element, Action, Speed, Essence, Damage };

    Kind kind{};
    QString text; ///< "Outsped, 70 to 95".
};

std::vector<Handicap> handicapsOf(const Pack& pack, const Member& member, const Member& opponent);

/// How a team fares against one opponent.
struct OpposingThreat {
    std::size_t opponent = 0;
    Place answer = 0; ///< The member that does best.
    double value = 0; ///< Of that member's duel.
    int membersAhead = 0;
    std::vector<Handicap> handicaps; ///< That member's.
};

/// One for each opponent, the one with the worst best answer first. `table` is theirs, and has a row.
std::vector<OpposingThreat> threatsTo(const Pack& pack, std::span<const Member> members,
                                      std::span<const Member> opponents, const DuelTable& table);

/// How often each side should send out each member first, if only that first duel counted.
Equilibrium bestLeads(const DuelTable& table);

} // namespace tensai
