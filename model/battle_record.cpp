#include "model/battle_record.h"

#include "model/error.h"
#include "model/legality.h"
#include "model/members.h"
#include "model/text.h"

#include <set>

namespace tensai {

template <>
std::span<const Term> termsOf<BattleMode>() {
    static constexpr std::array<Term, enumSize<BattleMode>> terms{{
        {"sparring", QT_TRANSLATE_NOOP("Tr", "Sparring")},
        {"screen", QT_TRANSLATE_NOOP("Tr", "One screen")},
        {"chat", QT_TRANSLATE_NOOP("Tr", "Over chat")},
        {"referee", QT_TRANSLATE_NOOP("Tr", "Referee")},
        {"replay", QT_TRANSLATE_NOOP("Tr", "Replay")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Strength>() {
    static constexpr std::array<Term, enumSize<Strength>> terms{{
        {"easy", QT_TRANSLATE_NOOP("Tr", "Easy")},
        {"medium", QT_TRANSLATE_NOOP("Tr", "Medium")},
        {"hard", QT_TRANSLATE_NOOP("Tr", "Hard")},
    }};
    return terms;
}

bool BattleRecord::hasBothTeams() const {
    return std::ranges::none_of(teams, [](const Team& team) { return team.members.empty(); });
}

bool BattleRecord::operator==(const BattleRecord& other) const {
    const auto parts = [](const BattleRecord& record) {
        return std::tie(record.mode, record.packRevision, record.players, record.teams, record.openSheets,
                        record.strength, record.seed, record.rounds, record.conceded, record.chat);
    };
    return parts(*this) == parts(other) && pack->data() == other.pack->data();
}

PerSide<QString> defaultPlayers() {
    return {{Tr::tr("Player 1"), Tr::tr("Player 2")}};
}

PackPtr packForTeams(const Pack& pack, const PerSide<Team>& teams) {
    std::set<CreatureId> creatures;
    std::set<MoveId> moves;
    std::set<std::optional<PassiveId>> passives;
    for (const Team& team : teams) {
        for (const Member& member : team.members) {
            const Creature& creature = pack.creatures[member.creature];
            creatures.insert(creature.id);
            passives.insert(creature.passive);
            moves.insert(creature.pool.begin(), creature.pool.end());
            for (const auto* ids : {&creature.build.moves, &member.build.moves})
                moves.insert(ids->begin(), ids->end());
        }
    }
    PackData data = pack.data();
    std::erase_if(data.creatures, [&](const Creature& creature) { return !creatures.contains(creature.id); });
    std::erase_if(data.moves, [&](const Move& move) { return !move.zodiac && !moves.contains(move.id); });
    std::erase_if(data.passives, [&](const Passive& passive) { return !passives.contains(passive.id); });
    for (Sign& sign : data.signs) {
        if (sign.creature && !creatures.contains(*sign.creature))
            sign.creature.reset();
    }
    return std::make_shared<const Pack>(std::move(data));
}

void requirePlayable(const Pack& pack, const Team& team) {
    std::vector<Problem> problems;
    const auto object = [&](const QString& cause) {
        problems.push_back({team.name.isEmpty() ? QString() : quoted(team.name), cause});
    };
    if (team.members.empty())
        object(Tr::tr("The team has no members."));
    for (const TeamProblem& problem : checkTeam(pack, team)) {
        if (problem.severity == Severity::Illegal)
            object(problem.sentence);
    }
    for (const Member& member : team.members) {
        for (const Slot slot : every<Slot>) {
            const Technique* technique = techniqueIn(pack, member.build, slot);
            if (technique != nullptr && !affinityOf(pack, member.build, *technique))
                object(
                    fill(Tr::tr("%1 needs a sign to use %2."), displayName(pack, member), technique->name));
        }
    }
    if (!problems.empty())
        throw Error(std::move(problems));
}

BattleRecord newBattleRecord(BattleMode mode, const Pack& pack, const PerSide<Team>& teams) {
    for (const Team& team : teams)
        requirePlayable(pack, team);
    return {.mode = mode,
            .pack = packForTeams(pack, teams),
            .packRevision = pack.revision(),
            .players = defaultPlayers(),
            .teams = teams};
}

BattleRecord branchOf(BattleRecord record, std::size_t rounds, BattleMode mode) {
    if (record.mode == BattleMode::Sparring)
        record.players = defaultPlayers();
    record.mode = mode;
    record.rounds.resize(std::min(rounds, record.rounds.size()));
    record.conceded.reset();
    record.chat.reset();
    record.openSheets = true;
    return record;
}

BattleRecord sparringBranchOf(const BattleRecord& record, std::size_t rounds, Side side, Strength strength) {
    BattleRecord branch = branchOf(record, rounds, BattleMode::Sparring);
    if (side == Side::Second) {
        std::ranges::reverse(branch.teams);
        for (auto& [commands, luck] : branch.rounds) {
            std::ranges::reverse(commands);
            std::ranges::reverse(luck.knocksOffBalance);
            luck.winsSpeedTie = opponentOf(luck.winsSpeedTie);
        }
    }
    branch.players = defaultPlayers();
    setStrength(branch, strength);
    return branch;
}

void setStrength(BattleRecord& record, Strength strength) {
    record.strength = strength;
    record.players[Side::Second] = fill(Tr::tr("%1 partner"), labelOf(strength));
}

} // namespace tensai
