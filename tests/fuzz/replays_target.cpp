#include "calc/battle/battle.h"
#include "calc/battle/chronicle.h"
#include "calc/battle/report.h"
#include "model/formats/replay_json.h"
#include "tests/fuzz/mutations.h"
#include "tests/fuzz/samples.h"
#include "tests/support/fixtures.h"

namespace tensai::fuzz {
namespace {

QByteArray randomReplay(const Pack& pack, unsigned seed) {
    constexpr std::size_t mostRounds = 8;
    Random random(seed);
    PerSide<Team> teams = smallTeams(pack, seed % 4 == 0 ? 2 : 1, seed);
    teams[Side::Second] = teams[Side::First];
    Battle battle(newBattleRecord(BattleMode::Referee, *packOfOnly(pack, teams), teams));
    while (!battle.isOver() && battle.lastMoment() < mostRounds) {
        Commands commands;
        for (const Side side : every<Side>)
            commands[side] = battle.legalCommands(side)[random.bounded(battle.legalCommands(side).size())];
        battle = battle.after(commands, battle.seededLuck());
    }
    return writeReplay(
        (battle.isOver() || seed % 2 == 0 ? battle : battle.afterConceding(Side::First)).record());
}

QByteArrayList replaySeeds() {
    constexpr unsigned fromEach = 12;
    QByteArrayList seeds;
    for (unsigned seed = 0; seed < fromEach; ++seed)
        seeds << randomReplay(*test::samplePack(), seed) << randomReplay(*extremePack(), seed);
    return seeds;
}

QByteArray mutateReplay(const QByteArray& input, Random& random) {
    static const Vocabulary vocabulary(replaySeeds());
    return vocabulary.mutateJson(input, random);
}

void feedReplay(const QByteArray& input) {
    const auto record = accepted([&] { return readReplay(input); });
    if (!record)
        return;
    expect(readReplay(writeReplay(*record)) == record, "a replay reads back the same");
    if (const auto battle = accepted([&] { return Battle(*record); })) {
        reportOf(*battle, Chronicle(*battle), battle->lastMoment());
        expect(resultText(*battle).isEmpty() != battle->isOver(), "only a finished battle has a result");
    }
}

} // namespace

Target replaysTarget() {
    return {"replays", replaySeeds, mutateReplay, feedReplay};
}

} // namespace tensai::fuzz
