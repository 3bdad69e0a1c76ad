#pragma once

#include "calc/analysis/score.h"

#include <unordered_map>

namespace tensai {

/// A candidate that has met every opponent.
struct Rated {
    Member member;
    double score = 0; ///< Of the team with it.
};

/// The first `count` of them, leaving out any that duels like an earlier one.
std::vector<Rated> firstDistinct(const Pack& pack, std::span<const Rated> ranked, std::size_t count);

/// Tries candidates for one place of a team. What it finds depends only on what it is asked, in order.
class Audition {
public:
    /// `duels` must outlive it.
    Audition(Duels& duels, std::span<const Member> teammates, std::span<const Member> opponents,
             Yardstick yardstick = scoreAgainst);

    /// The team's score with this member.
    double scoreWith(const Member& candidate);

    /// At least the `keep` most promising, best first. All meet a few opponents of different elements, the
    /// better of them some more, and so on, so a candidate that starts badly may be missed.
    std::vector<Rated> finalists(std::span<const Member> candidates, std::size_t keep);

    /// How many different duels it has looked at, whether or not they had to be solved.
    std::size_t duelsSeen() const { return duelsSeen_; }
    std::size_t candidatesSeen() const { return records_.size(); }

private:
    struct Opponent {
        Duellist duellist;
        std::vector<double> answers; ///< The teammates' values, then a place for the candidate's.
    };

    struct Record {
        Duellist duellist;
        std::vector<double> totals{0}; ///< Its scores added up over the first 0, 1, 2... opponents.

        /// Against those that it has met.
        double score() const;
    };

    Record& recordOf(const Member& candidate);
    void meet(std::span<Record* const> records, std::size_t opponents);

    Duels& duels_;
    Yardstick yardstick_;
    std::vector<Opponent> opponents_;
    std::unordered_map<std::uint64_t, Record> records_;
    std::size_t duelsSeen_ = 0;
};

} // namespace tensai
