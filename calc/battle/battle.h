#pragma once

#include "calc/rules/commands.h"
#include "model/battle_record.h"

namespace tensai {

/// What the sides have to choose.
enum class Phase : std::uint8_t { Leads, Turn, Replacement, Over };

/// The battle between two rounds.
struct Moment {
    State state;
    int turns = 0; ///< Played so far.
    Phase phase{};
};

/// The referee: a record played through by the rules. It is immutable and cheap to make, so a battle goes on
/// by making another from a longer record.
class Battle {
public:
    /// Both teams must be known. Throws an `Error` at the first round that the rules do not allow.
    explicit Battle(BattleRecord record);

    const BattleRecord& record() const { return record_; }
    const Setup& setup() const { return *setup_; }

    /// Moment N comes after N rounds.
    const std::vector<Moment>& moments() const { return moments_; }
    const Moment& now() const { return moments_.back(); }
    std::size_t lastMoment() const { return moments_.size() - 1; }

    bool isOver() const { return now().phase == Phase::Over; }
    BattleStanding standing() const;

    CommandSet legalCommands(Side side) const;

    /// Whether the side has no say in this round, since only its opponent sends in another creature.
    bool onlyWaits(Side side) const { return legalCommands(side).contains(Command::wait()); }

    /// The next round's luck by the record's seed.
    Luck seededLuck() const;

    /// With one more round. Luck that does not come up or that the rules rule out is dropped from it.
    /// Throws an `Error` if a command is not legal.
    Battle after(Commands commands, Luck luck) const;

    /// Throws an `Error` if the battle is over.
    Battle afterConceding(Side side) const;

    /// Whether the players still have builds to hide from each other.
    bool hasSecrets() const;

private:
    /// Returns the luck that came up.
    Luck play(const Round& round);
    void requireGoingOn() const;

    BattleRecord record_;
    std::shared_ptr<const Setup> setup_;
    std::vector<Moment> moments_;
};

/// Both teams at full strength, each with its first member on the field.
Position openingPosition(const Pack& pack, const PerSide<Team>& teams);

/// A fresh battle's state once these switches have picked the leads.
State withLeads(State start, Commands leads);

} // namespace tensai
