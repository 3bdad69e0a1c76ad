#include "calc/solver/search.h"
#include "calc/solver/solve.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_teams.h"
#include "tests/support/suite.h"

#include <QTest>

#include <thread>

namespace tensai::test {

using namespace std::chrono_literals;

class SolveTest : public QObject {
    Q_OBJECT

    const PackPtr pack_ = samplePack();

    /// With base stats and no items.
    Party alone(const QString& creature, const QStringList& moves, int hp) const {
        Member member{pack_->creatures.find(creature)->id};
        for (const QString& move : moves)
            member.build.moves.push_back(pack_->moves.find(move)->id);
        Party party = freshParty(*pack_, {&member, 1});
        party.onField().condition.hp = hp;
        return party;
    }

    /// Too large to solve to the end in a lifetime.
    Setup sixOnSix() const {
        Random random(1);
        const Team first = randomLegalTeam(random, *pack_);
        const Team second = randomLegalTeam(random, *pack_);
        return {*pack_, {freshParty(*pack_, first.members), freshParty(*pack_, second.members)}};
    }

private slots:
    void healthIsTheMeanShareOfHp() {
        Position position{alone("Guiredaro", {}, 90), alone("Razor", {}, 300)};
        position[Side::First].members.push_back(alone("Tortoice", {}, 300).onField());
        const Setup setup(*pack_, position);
        QCOMPARE(healthOf(setup, setup.start(), Side::First), (90.0 / 360 + 300.0 / 400) / 2);
        QCOMPARE(Search().value(setup, 0), -0.5);
    }

    void takesTheQuickestWin() {
        // Snap deals 35 * 130 / 90 = 50 and Guillotail 180, both halved by the elements. Either wins in the
        // end.
        const Setup setup(*pack_, {alone("Razor", {"Snap", "Guillotail"}, 300), alone("Brinefin", {}, 90)});
        const Solution solution = solve(setup, setup.start(), {});
        QCOMPARE(solution.value, 1);
        QCOMPARE(solution.forcedWin, (ForcedWin{Side::First, 1}));
        QCOMPARE(solution.mixes[Side::First], Mix::always(Command::use(Slot::Move2)));
        QVERIFY(solution.settled);
    }

    void aWinThatNeedsLuckIsNotYetForced() {
        // Snap deals 25. Three turns win only with a knock Off-Balance.
        const Setup setup(*pack_, {alone("Brinefin", {}, 100), alone("Razor", {"Snap"}, 300)});
        QVERIFY(!solve(setup, setup.start(), {.depth = 3}).forcedWin);
        const Solution solution = solve(setup, setup.start(), {});
        QCOMPARE(solution.value, -1);
        QCOMPARE(solution.forcedWin, (ForcedWin{Side::Second, 4}));
        QCOMPARE(solution.mixes[Side::Second], Mix::always(Command::use(Slot::Move1)));
    }

    void stopsAtACoinToss() {
        const Party party = alone("Razor", {"Snap"}, 1);
        const Setup setup(*pack_, {party, party});
        const Solution solution = solve(setup, setup.start(), {});
        QCOMPARE(solution.value, 0);
        QVERIFY(solution.settled && !solution.forcedWin);
        QCOMPARE_LE(solution.depth, 2);
    }

    void doesNotTakeALullForTheEnd() {
        // With empty bars nothing happens for three turns, and then Guillotail wins.
        Position position{alone("Razor", {"Guillotail"}, 300), alone("Brinefin", {}, 10)};
        position[Side::First].onField().condition.bars = {};
        position[Side::First].onField().condition.statuses[Status::Asleep] = 3;
        const Setup setup(*pack_, position);
        QCOMPARE(solve(setup, setup.start(), {}).forcedWin, (ForcedWin{Side::First, 4}));
    }

    void aFinishedBattleHasNoMixes() {
        Position position{alone("Razor", {"Snap"}, 1), alone("Brinefin", {}, 1)};
        position[Side::First].onField().condition = {};
        const Setup setup(*pack_, position);
        QCOMPARE(solve(setup, setup.start(), {}),
                 (Solution{.value = -1, .forcedWin = ForcedWin{Side::Second, 0}, .settled = true}));
    }

    void reportsEachDepthAsItWouldBeAlone() {
        const Setup setup = sixOnSix();
        std::vector<Solution> steps;
        const Solution last = solve(setup, setup.start(), {.depth = 3}, {},
                                    [&](const Solution& step) { steps.push_back(step); });
        QCOMPARE(steps.size(), 3U);
        QCOMPARE(steps.back(), last);
        QCOMPARE(steps[1], solve(setup, setup.start(), {.depth = 2}));
    }

    void askingForTheMatrixLeavesTheMixesAlone() {
        const Setup setup = sixOnSix();
        const Solution solution = solve(setup, setup.start(), {.depth = 2, .wholeMatrix = true});
        QCOMPARE(solution.mixes, solve(setup, setup.start(), {.depth = 2}).mixes);
        QCOMPARE_LT(std::abs(solveMatrixGame(*solution.matrix).value - solution.value), 1e-8);
    }

    void aStopKeepsTheLastDepthFinished() {
        const Setup setup = sixOnSix();
        std::stop_source source;
        std::jthread stopper;
        const Solution stopped =
            solve(setup, setup.start(), {.threads = 3}, source.get_token(), [&](const Solution& step) {
                if (step.depth == 2) {
                    stopper = std::jthread([&] {
                        std::this_thread::sleep_for(10ms);
                        source.request_stop();
                    });
                }
            });
        QCOMPARE_GE(stopped.depth, 2);
        QCOMPARE(stopped, solve(setup, setup.start(), {.depth = stopped.depth}));
        QCOMPARE(solve(setup, setup.start(), {}, source.get_token()).depth, 0);
        QCOMPARE(Search().value(setup, setup.start(), maxDepth, source.get_token()), std::nullopt);
    }

    void depthOneFinishesWithoutTimeOrWork() {
        const Setup setup = sixOnSix();
        const Solution first = solve(setup, setup.start(), {.depth = 1});
        QCOMPARE(solve(setup, setup.start(), {.time = 0ms}), first);
        QCOMPARE(solve(setup, setup.start(), {.work = 0}), first);
    }

    void aBudgetOfWorkRepeats() {
        const Setup setup = sixOnSix();
        const Solution small = solve(setup, setup.start(), {.work = 2'000});
        const Solution large = solve(setup, setup.start(), {.work = 500'000, .threads = 1});
        QCOMPARE_GT(large.depth, small.depth);
        QCOMPARE(solve(setup, setup.start(), {.work = 500'000, .threads = 4}), large);
    }
};

TENSAI_SUITE(SolveTest)

} // namespace tensai::test

#include "solve_test.moc"
