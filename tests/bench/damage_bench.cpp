#include "calc/rules/damage.h"
#include "tests/bench/support/peers.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/workloads.h"

using namespace tensai;
using namespace tensai::bench;

namespace {

struct Question {
    const Setup* setup;
    const ReadyMove* move;
    Side side;
    std::optional<Action> guard;
};

/// Every attack of both sides, each against a random guard or none.
std::vector<Question> questionsOn(const std::vector<Setup>& setups, test::Random& random) {
    std::vector<Question> questions;
    for (const Setup& setup : setups) {
        for (const Side side : every<Side>) {
            for (const Slot slot : every<Slot>) {
                const ReadyMove& move = setup.move(setup.start(), side, slot);
                const bool guarded = random.bounded(6) > 0;
                const auto guard =
                    guarded ? std::optional(test::pickFrom(random, every<Action>)) : std::nullopt;
                if (move.action)
                    questions.push_back({&setup, &move, side, guard});
            }
        }
    }
    return questions;
}

} // namespace

int main() {
    const Peer peer{"@smogon/calc", runPeer("damage.cjs")};
    for (const auto& [name, pack] : benchmarkPacks()) {
        test::Random random(201);
        std::vector<Setup> setups;
        while (setups.size() < 256)
            setups.emplace_back(*pack, randomStart(random, *pack, 1));
        const std::vector<Question> questions = questionsOn(setups, random);
        const double rate = rateOf([&] {
            for (const auto& [setup, move, side, guard] : questions)
                keep(damageOf(*setup, setup->start(), side, *move, guard).amount);
            return questions.size();
        });
        printRow("damage calculations, " + name, {rate, Unit::PerSecond}, peer, atLeast(1000));
    }
}
