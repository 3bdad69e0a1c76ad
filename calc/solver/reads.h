#pragma once

#include "calc/solver/mix.h"

#include <vector>

// What a turn's matrix says about outguessing an opponent. Every figure is as `side` sees it: more is better.
namespace tensai {

struct NeverWorthPicking {
    Command command;
    Mix beatenBy;        ///< One command where one will do. It is never itself beaten.
    bool always = false; ///< Whether that does better against every reply, or only as well against some.
};

/// The commands for which another, or a mix of others, is never worse and sometimes better. A mix is only
/// named where it is always better. Commands that are equal in every way do not beat each other.
std::vector<NeverWorthPicking> neverWorthPicking(const CommandMatrix& matrix, Side side);

/// Of the commands that do best against these odds, the one with the least to fear.
Command bestReply(const CommandMatrix& matrix, Side side, const Mix& theirOdds);

/// What comes of trusting a read.
struct Read {
    Command reply;
    double value = 0;   ///< Of the reply, if the read is right.
    double gain = 0;    ///< Over what the safe mix gets against the same odds.
    Command punishment; ///< What the opponent picks if it sees the reply coming.
    double loss = 0;    ///< How far the reply then falls below what the safe mix is sure of.
};

Read actOnRead(const CommandMatrix& matrix, Side side, const Mix& safeMix, const Mix& theirOdds);

struct Rung {
    Side side; ///< Whose pick it is.
    Command command;
    /// Against the rung before, for whoever picks it. The first rung's is against even odds.
    double value = 0;
};

/// The opponent's obvious pick, `side`'s counter to it, their counter to that, and so on. The last rung is
/// the first that repeats an earlier one: from there the guessing goes round.
std::vector<Rung> ladderOfReads(const CommandMatrix& matrix, Side side);

} // namespace tensai
