#include "calc/arena/order_text.h"
#include "calc/arena/script.h"
#include "tests/fuzz/mutations.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/samples.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QResource>

namespace tensai::fuzz {
namespace {

QByteArrayList stageSeeds() {
    QByteArrayList seeds{
        R"({"format": 1, "name": "A", "reward": "B", "party": [[1, 1]], "enemies": [{"creature": "Beast 3",
        "moves": ["Move 3a", "Move 7b"], "at": [2, 1], "state": "auto counter", "alert": true}]})"};
    for (const QFileInfo& file : QDir(":/stages").entryInfoList(QDir::Files))
        seeds << QResource(file.filePath()).uncompressedData();
    return seeds;
}

QByteArrayList scriptSeeds() {
    return {"move 1 # A comment\nweapon\nrest\nauto\nmove 2\ngo\n", "go 5\nmove 3\ngo 40\nrest\n",
            "1 attack A with move 1 from north\n2 walk 3 4 5.5 6\ngo 20\n2 hold\n1 rest\ngo 9\n2 auto\ngo\n",
            "1 attack B closer offset -1 2.5 via 7 7 9 1\n2 attack A with weapon farther\ngo 60\n",
            "1 state auto counter\n2 state opportune\n1 attack A from sw\ngo 30\n1 state block\n"};
}

QByteArrayList arenaSeeds() {
    return stageSeeds() + scriptSeeds();
}

bool isStage(const QByteArray& input) {
    return input.startsWith('{');
}

QByteArray mutateArena(const QByteArray& input, Random& random) {
    static const Vocabulary stages(stageSeeds());
    static const Vocabulary scripts(scriptSeeds());
    return isStage(input) ? stages.mutateJson(input, random) : scripts.mutateText(input, random);
}

arena::Matchup matchupOf(const PackPtr& pack, arena::System system, Random& random) {
    const PerSide<Team> teams = smallTeams(*pack, 2, random.generate());
    return {pack,
            system,
            {{teams[Side::First].members, teams[Side::Second].members}},
            {},
            random.bounded(2) == 0};
}

void feedStage(const QByteArray& input, Random& random) {
    auto stage = accepted([&] { return arena::readStage(*extremePack(), input); });
    if (!stage)
        return;
    const auto system = test::pickFrom(random, std::array{arena::System::Threat, arena::System::States});
    arena::Matchup matchup = matchupOf(extremePack(), system, random);
    matchup.stage = std::move(stage);
    arena::ScriptPlayer computer({});
    playBout(std::move(matchup), computer);
}

void feedScript(const QString& script, Random& random) {
    for (const QString& line : script.split('\n')) {
        if (const auto answer = accepted([&] { return arena::parseAnswer(line); }).value_or(std::nullopt))
            expect(arena::parseAnswer(arena::answerText(*answer)) == answer, "an order reads back the same");
    }
    accepted([&] {
        arena::ScriptPlayer player(script);
        playBout(matchupOf(test::samplePack(), test::pickFrom(random, every<arena::System>), random), player);
        return player.firstUnusedLine();
    });
}

void feedArena(const QByteArray& input) {
    Random random = randomFor(input);
    if (isStage(input))
        feedStage(input, random);
    else
        feedScript(QString::fromUtf8(input), random);
}

} // namespace

Target arenaTarget() {
    return {"arena", arenaSeeds, mutateArena, feedArena};
}

} // namespace tensai::fuzz
