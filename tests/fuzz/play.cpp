#include "tests/fuzz/play.h"

#include "calc/arena/narration.h"
#include "calc/arena/script.h"
#include "calc/explain/story.h"
#include "calc/explain/summary.h"
#include "calc/rules/commands.h"
#include "calc/rules/outcomes.h"
#include "model/formats/position_json.h"
#include "model/legality.h"

namespace tensai::fuzz {
namespace {

void checkChances(const Outcomes& outcomes) {
    double total = 0;
    for (const Outcome& outcome : outcomes)
        total += outcome.chance;
    expect(std::abs(total - 1) < 1e-9, "the chances of a turn's outcomes add up to 1");
}

bool readsBack(const Pack& pack, const Position& position) {
    const QByteArray json = QByteArray::fromStdString(writePosition(pack, position));
    return accepted([&] { return readPosition(pack, json); }) == position;
}

} // namespace

void playTurn(const Pack& pack, const Position& position, Random& random) {
    const Setup setup(pack, position);
    const State& state = setup.start();
    if (isOver(state))
        return;
    const CommandSet first = legalCommands(setup, state, Side::First);
    const CommandSet second = legalCommands(setup, state, Side::Second);
    for (const Command row : first) {
        for (const Command column : second)
            checkChances(outcomesOf(setup, state, {{row, column}}));
    }

    const Commands commands{{first[random.bounded(first.size())], second[random.bounded(second.size())]}};
    const Naming naming(setup);
    const Cell cell = cellOf(setup, state, commands);
    cellSummary(naming, state, cell);
    tellTurn(naming, state, commands, {});
    const Position after = setup.positionOf(cell.courses.front().after);
    // The calculator may hold a Zodiac move without a sign, which JSON may not.
    expect(readsBack(pack, after) || !readsBack(pack, position),
           "a turn leads to a position that reads back");
}

void playBout(arena::Matchup matchup, arena::Player& player) {
    constexpr int mostSteps = 150;
    const arena::Cast cast(std::move(matchup));
    arena::Driver driver(cast, arena::diceFor(1), &player);
    while (driver.bout().steps() < mostSteps && driver.step()) {
    }
    arena::logLinesOf(driver.bout());
}

void playPack(const PackPtr& pack, Random& random) {
    if (pack->creatures.size() == 0)
        return;
    playTurn(*pack, test::randomPosition(random, *pack, 2), random);

    arena::Matchup matchup{pack, test::pickFrom(random, every<arena::System>)};
    for (std::vector<Member>& team : matchup.teams)
        team = {readyMadeMember(*pack, test::pickFrom(random, pack->creatures).id)};
    arena::ScriptPlayer computer({});
    playBout(std::move(matchup), computer);
}

} // namespace tensai::fuzz
