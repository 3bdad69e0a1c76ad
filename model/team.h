#pragma once

#include "model/ids.h"
#include "model/vocabulary.h"

#include <QString>
#include <QVarLengthArray>

#include <optional>
#include <utility>
#include <vector>

namespace tensai {

/// Held in place, since copying and freeing thousands of teams would otherwise be mostly allocation.
using MoveList = QVarLengthArray<MoveId, movesPerMember>;

/// Everything that is chosen for a creature. Any part may be missing.
struct Build {
    std::optional<SignId> sign;
    std::optional<SignId> innerSign;
    MoveList moves; ///< At most `movesPerMember`.
    std::optional<WeaponId> weapon;
    std::optional<TrinketId> trinket;

    std::optional<MoveId> moveAt(std::size_t place) const {
        return std::cmp_less(place, moves.size()) ? std::optional(moves[place]) : std::nullopt;
    }

    /// The sign that gives the Zodiac move its element and essence.
    std::optional<SignId> zodiacSign() const { return innerSign ? innerSign : sign; }
    bool operator==(const Build&) const = default;
};

struct Member {
    CreatureId creature{};
    Build build;
    QString nickname;

    bool operator==(const Member&) const = default;
};

/// It may be unfinished or illegal: see legality.h.
struct Team {
    QString name;
    std::vector<Member> members; ///< At most `teamSize`.

    bool operator==(const Team&) const = default;
};

} // namespace tensai
