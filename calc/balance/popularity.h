#pragma once

#include "model/pack.h"

#include <span>

namespace tensai {

/// How many of some builds have a move, sign, weapon or trinket.
struct Popularity {
    ListKind list{};
    QString name;
    int taken = 0;
    int offered = 0; ///< How many could have it.

    double share() const { return offered == 0 ? 0 : static_cast<double>(taken) / offered; }
    bool isNever() const { return taken == 0; }
    bool isAlways() const { return taken > 0 && taken == offered; }
    bool operator==(const Popularity&) const = default;
};

/// For each sign, weapon, trinket and move that is not retired, list by list, the most popular first.
std::vector<Popularity> popularityAmong(const Pack& pack, std::span<const Member> members);

} // namespace tensai
