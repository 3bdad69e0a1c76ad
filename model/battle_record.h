#pragma once

#include "model/command.h"
#include "model/luck.h"
#include "model/pack.h"
#include "model/terms.h"

#include <QByteArray>

namespace tensai {

enum class BattleMode : std::uint8_t {
    Sparring, ///< The second side is the solver.
    SharedScreen,
    Chat,
    Referee,
    Replay, ///< Read from a file: it can be watched and branched from, but not played on.
};
template <>
inline constexpr std::size_t enumSize<BattleMode> = 5;

/// Of a sparring partner.
enum class Strength : std::uint8_t { Easy, Medium, Hard };
template <>
inline constexpr std::size_t enumSize<Strength> = 3;

template <>
std::span<const Term> termsOf<BattleMode>();
template <>
std::span<const Term> termsOf<Strength>();

/// One time that both sides chose: a turn, a replacement step or, first of all, a switch to each lead.
struct Round {
    Commands commands;
    Luck luck;

    bool operator==(const Round&) const = default;
};

/// A choice with the salt that hides it in a seal.
struct Pick {
    QString choice; ///< A team code, or a command as formats spell it.
    QByteArray salt;

    bool operator==(const Pick&) const = default;
};

enum class ChatId : std::uint32_t {};

/// One player's end of a battle over chat. The first side is the one that invited.
struct ChatLink {
    ChatId id{};
    Side seat{};
    QStringList messages;       ///< The codes of both players, in order.
    std::optional<Pick> sealed; ///< The first side's secret: what its last seal holds.

    bool operator==(const ChatLink&) const = default;
};

/// The side of the one person who uses this copy, in the modes where there is just one.
constexpr std::optional<Side> homeSideIn(BattleMode mode, Side seat) {
    return mode == BattleMode::Sparring || mode == BattleMode::Chat ? std::optional(seat) : std::nullopt;
}

/// All that it takes to play a battle again, whatever has become of its pack and teams since.
struct BattleRecord {
    BattleMode mode{};
    PackPtr pack;         ///< Cut down by `packForTeams` once both teams are known.
    QString packRevision; ///< Of the whole pack.
    PerSide<QString> players;
    PerSide<Team> teams; ///< Over chat, the opponent's is empty at first.
    bool openSheets = false;
    Strength strength{};
    std::uint64_t seed = 0; ///< Of the luck and the sparring partner's choices.
    std::vector<Round> rounds;
    std::optional<Side> conceded;
    std::optional<ChatLink> chat;

    bool hasBothTeams() const;

    std::optional<Side> homeSide() const { return homeSideIn(mode, chat ? chat->seat : Side::First); }

    bool operator==(const BattleRecord& other) const;
};

/// How far a battle has come.
struct BattleStanding {
    int turns = 0;
    bool over = false;
    std::optional<Side> winner;

    bool operator==(const BattleStanding&) const = default;
};

/// "Player 1" and "Player 2".
PerSide<QString> defaultPlayers();

/// The pack without the creatures, moves and passives that these teams could not have.
PackPtr packForTeams(const Pack& pack, const PerSide<Team>& teams);

/// Throws an `Error` if a team is empty or against the rules. It may be unfinished.
void requirePlayable(const Pack& pack, const Team& team);

/// A battle before its leads are picked. Throws an `Error` unless both teams are playable.
BattleRecord newBattleRecord(BattleMode mode, const Pack& pack, const PerSide<Team>& teams);

/// The first `rounds` of a battle as the start of another with open sheets, on one screen or refereed.
BattleRecord branchOf(BattleRecord record, std::size_t rounds, BattleMode mode);

/// The same against a sparring partner, with the user as what was `side`.
BattleRecord sparringBranchOf(const BattleRecord& record, std::size_t rounds, Side side, Strength strength);

/// Gives the second side of a sparring battle its name, which tells its strength.
void setStrength(BattleRecord& record, Strength strength);

} // namespace tensai
