#include "calc/arena/field/continuous_states.h"
#include "tests/calc/arena/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

using arena::EventKind;
using arena::Phase;
using arena::Stance;
using arena::System;

class ContinuousStatesTest : public QObject {
    Q_OBJECT

    struct Battle : Trial<arena::ContinuousStates> {
        Battle(const std::vector<Sparrer>& mine, const std::vector<Sparrer>& theirs, const Rules& rules = {},
               std::uint64_t seed = 1)
            : Trial(matchupOf(System::States, mine, theirs, rules), seed) {}

        const arena::Body& mine() const { return bout.body(unit1); }
    };

    static constexpr arena::Point west{990, 700};
    static constexpr arena::Point east{1200, 700};

    static Sparrer enemyIn(Stance stance, std::vector<Technique> moves = {strike()}) {
        return {.moves = std::move(moves), .at = east, .alert = true, .stance = stance};
    }

    /// It neither blocks nor attacks.
    static Sparrer post(arena::Point at = east) {
        return {.moves = {}, .at = at, .stance = Stance::Opportune};
    }

    static void order(Battle& trial, const QString& state) {
        trial.give("1 state " + state);
        trial.give("1 attack A");
    }

private slots:
    void anAttackHasItsPhasesAndOnlySomeTakeAnOrder() {
        using Stretch = std::pair<Phase, bool>;
        const auto stretchesOf = [](int power) {
            Battle trial({{{withPower(strike(), power)}, west}}, {post()});
            order(trial, "attack");
            std::vector<Stretch> stretches;
            do {
                trial.run(1);
                stretches.emplace_back(trial.mine().phase, trial.refusal("1 state attack").isEmpty());
            } while (trial.mine().phase != Phase::Ready);
            stretches.erase(std::ranges::unique(stretches).begin(), stretches.end());
            return stretches;
        };
        QCOMPARE(stretchesOf(100), (std::vector<Stretch>{{Phase::WindUp, false},
                                                         {Phase::Effect, false},
                                                         {Phase::WindDown, false},
                                                         {Phase::Ready, true}}));
        QCOMPARE(stretchesOf(40),
                 (std::vector<Stretch>{{Phase::WindUp, false}, {Phase::Effect, true}, {Phase::Ready, true}}));
    }

    void someStatusesKeepAUnitFromTakingOrders() {
        for (const Status status : {Status::Stunned, Status::Grappled}) {
            Battle trial({{{}, west}},
                         {enemyIn(Stance::AutoAttack, {strike(Action::Melee, {giving(status)})})});
            order(trial, "opportune");
            trial.next(EventKind::Marked, unit1);
            QVERIFY(trial.refusal("1 hold").contains("cannot be interrupted"));
        }
    }

    void aBlockedAttackStaggersAndItsCostStaysPaid() {
        Battle trial({{{strike(Action::Melee, {giving(Status::Poisoned)})}, west}},
                     {enemyIn(Stance::AutoBlock)}, {.essenceGain = 0});
        order(trial, "attack");
        const int through = trial.next(EventKind::Blocked, unit1).amount;
        QVERIFY(through >= 45 * 30 / 100 && through <= 55 * 30 / 100);
        QCOMPARE(trial.mine().phase, Phase::Staggered);
        QCOMPARE(trial.bout.vitals(unit1).bars[Essence::Eidos], 40);
        QVERIFY(!trial.bout.has(unitA, arena::Mark::Poison));
        trial.run(100);
        QCOMPARE(trial.hp(unit1), 1000);
    }

    void onlyAFasterAttackStaggersAWindUp() {
        Battle trial({{.at = west}}, {enemyIn(Stance::AutoAttack, {withPower(strike(), 20)})},
                     {.essenceGain = 0});
        order(trial, "attack");
        trial.next(EventKind::Staggered, unit1);
        QCOMPARE(trial.bout.vitals(unit1).bars[Essence::Eidos], 40);
        trial.run(9);
        QCOMPARE(trial.hp(unitA), 1000);

        Battle equals({{.at = west}}, {enemyIn(Stance::AutoAttack)});
        order(equals, "attack");
        equals.run(60);
        QVERIFY(equals.hp(unit1) < 1000 && equals.hp(unitA) < 1000);
        QVERIFY(equals.events(EventKind::Staggered, unit1).empty() &&
                equals.events(EventKind::Staggered, unitA).empty());
    }

    void aBlockDependsOnEquipmentAndTheAttacksType() {
        const auto through = [](Action action, bool shield) {
            Sparrer blocker = enemyIn(Stance::AutoBlock);
            if (shield)
                blocker.weapon = strike(Action::Defensive);
            Battle trial({{{withPower(strike(action), 400)}, west}}, {blocker});
            order(trial, "attack");
            return trial.next(EventKind::Blocked, unit1).amount;
        };
        QVERIFY(through(Action::Melee, true) < through(Action::Melee, false) * 2 / 3);
        QVERIFY(through(Action::Aerial, false) > through(Action::Melee, false) * 4 / 3);
    }

    void aBlockCoversOnlyTheLineOfSight() {
        Battle trial({{{}, west}, {.at = {1700, 700}}}, {enemyIn(Stance::AutoBlock)});
        order(trial, "block");
        trial.give("2 attack A");
        QCOMPARE(trial.next(EventKind::Hit, unit2).other, unitA);
        QVERIFY(trial.bout.body(unitA).blocking);
    }

    void aBlockingUnitWalksMoreSlowly() {
        const auto strideIn = [](const QString& state) {
            Battle trial({{.at = west}}, {post()});
            trial.give("1 state " + state);
            trial.give("1 walk 9.9 1");
            trial.run(1);
            return west.y - trial.mine().at.y;
        };
        QCOMPARE(strideIn("block") * 2, strideIn("attack"));
    }

    void autoCounterAttacksAfterEachBlock() {
        Battle trial({{.at = west}}, {enemyIn(Stance::AutoAttack)});
        order(trial, "counter");
        for (std::size_t blocks = 0; blocks < 3; ++blocks) {
            const int blocked = trial.next(EventKind::Blocked, unitA).step;
            QCOMPARE(trial.events(EventKind::Hit, unit1).size(), blocks);
            QVERIFY(trial.next(EventKind::Hit, unit1).step <= blocked + 1 + 8);
        }
    }

    void autoCounterBeatsAutoAttackBetweenEquals() {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            for (const bool mineCounters : {true, false}) {
                Battle trial({{.at = west}},
                             {enemyIn(mineCounters ? Stance::AutoAttack : Stance::AutoCounter)}, {}, seed);
                order(trial, mineCounters ? "counter" : "attack");
                trial.run(3000);
                QCOMPARE(trial.bout.verdict(), mineCounters ? Verdict::FirstWins : Verdict::SecondWins);
                QVERIFY(!trial.bout.ranOutOfTime());
            }
        }
    }

    void autoAttackIsQuickestAgainstATargetThatCannotRespond() {
        const auto stepsIn = [](const QString& state) {
            Battle trial({{.at = west}}, {post()});
            if (!state.isEmpty())
                trial.give("1 state " + state);
            trial.give("1 attack A");
            trial.run(3000);
            return trial.bout.steps();
        };
        for (const char* other : {"block", "counter", "opportune", ""})
            QVERIFY2(stepsIn("attack") < stepsIn(other), other);
    }

    void opportuneAttackWaitsForAnOpeningAndNeverBlocks() {
        Battle watched({{.at = west}}, {post()});
        order(watched, "opportune");
        watched.run(100);
        QCOMPARE(watched.hp(unitA), 1000);

        Battle unseen({{{}, west}, {.at = {1700, 700}}}, {post()});
        unseen.give("2 state opportune");
        unseen.give("2 attack A");
        unseen.run(40);
        QVERIFY(unseen.hp(unitA) < 1000);

        Battle windingUp({{{withPower(strike(), 20)}, west}}, {enemyIn(Stance::AutoAttack)});
        order(windingUp, "opportune");
        windingUp.next(EventKind::Staggered, unitA);
        const int staggered = windingUp.bout.steps();
        QVERIFY(windingUp.next(EventKind::Hit, unit1).step < staggered + 10);
        windingUp.run(200);
        QVERIFY(windingUp.events(EventKind::Blocked, unitA).empty());
    }

    void enemiesRarelyChooseAutoAttackUnlessProvoked() {
        int chosen = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Battle trial({{.at = west}}, {{.at = east, .alert = true}}, {}, seed);
            trial.run(1);
            chosen += trial.bout.stanceOf(unitA) == Stance::AutoAttack ? 1 : 0;
        }
        QVERIFY(chosen > 0 && chosen < 25);

        Battle trial({{{strike(Action::Ranged, {giving(Status::Grappled)})}, {600, 700}}},
                     {enemyIn(Stance::AutoBlock)});
        trial.next(EventKind::Marked, unitA);
        QCOMPARE(trial.bout.stanceOf(unitA), Stance::AutoAttack);
    }

    void anOrderSetsTheStateUnlessOneWasChosenByHand() {
        Battle trial({{{strike(), strike(Action::Ranged)}, west}}, {post()});
        trial.give("1 attack A with move 2");
        QCOMPARE(trial.bout.stanceOf(unit1), Stance::AutoBlock);
        trial.give("1 attack A with move 1");
        QCOMPARE(trial.bout.stanceOf(unit1), Stance::AutoCounter);
        trial.give("1 state Opportune Attack");
        trial.give("1 attack A with move 2");
        trial.run(50);
        QCOMPARE(trial.bout.stanceOf(unit1), Stance::Opportune);
    }

    void needsAnOrderOnlyOnceItCanTakeOne() {
        Sparrer frail = post();
        frail.stats[Stat::Hp] = 1;
        Battle trial({{.at = west}}, {frail, post({2300, 100})});
        QVERIFY(trial.bout.needsOrder());
        trial.give("1 attack A");
        trial.next(EventKind::Fainted, unitA);
        QVERIFY(!trial.bout.needsOrder());
        trial.run(2 + 5);
        QVERIFY(trial.bout.needsOrder());
    }

    void meleeGoesToTheNearestSpotOrACompassPoint() {
        const auto bearingAfter = [](const QString& order) {
            Battle trial({{.at = {300, 700}}}, {post()});
            trial.give("1 state attack");
            trial.give(order);
            trial.next(EventKind::Hit, unit1);
            return bearingOf(trial.mine().at - trial.bout.body(unitA).at);
        };
        QCOMPARE(bearingAfter("1 attack A"), arena::Compass::West);
        for (const arena::Compass point : every<arena::Compass>)
            QCOMPARE(bearingAfter("1 attack A from " + keyOf(point)), point);
    }

    void rangedFiresFromWhereItStandsOrMovesFirst() {
        const auto placeAfter = [](int x, const QString& order) {
            // With threat, the target stays where it is until it is hit.
            arena::Matchup matchup =
                matchupOf(System::States, {{{strike(Action::Ranged)}, {x, 700}}}, {post()});
            matchup.addsThreat = true;
            Trial<arena::ContinuousStates> trial(matchup);
            trial.give(order);
            trial.runUntil([&] { return trial.bout.body(unit1).phase == Phase::WindUp; });
            return trial.bout.body(unit1).at.x;
        };
        QCOMPARE(placeAfter(600, "1 attack A"), 600);
        QCOMPARE(placeAfter(500, "1 attack A closer"), 800);
        QCOMPARE(placeAfter(900, "1 attack A farther"), 600);
    }

    void anAreaAttackMayBeAimedAtAnOffset() {
        const auto hurtBy = [](const QString& order) {
            // With threat, the targets stay where they are until they are hit.
            arena::Matchup matchup = matchupOf(System::States, {{{strike(Action::Magical)}, {100, 700}}},
                                               {post({800, 700}), post({800, 1000})});
            matchup.addsThreat = true;
            Trial<arena::ContinuousStates> trial(matchup);
            trial.give(order);
            trial.run(9);
            return std::pair(trial.hp(unitA) < 1000, trial.hp(unitB) < 1000);
        };
        QCOMPARE(hurtBy("1 attack A"), std::pair(true, false));
        QCOMPARE(hurtBy("1 attack A offset 0 1.5"), std::pair(true, true));
        QCOMPARE(hurtBy("1 attack A offset 0 -3"), std::pair(false, false));
    }

    void threatCanBeSwitchedOn() {
        for (const bool addsThreat : {false, true}) {
            arena::Matchup matchup = matchupOf(
                System::States, {{{}, {1200, 300}}, {{strike(Action::Ranged)}, {500, 700}}}, {post()});
            matchup.addsThreat = addsThreat;
            Trial<arena::ContinuousStates> trial(matchup);
            trial.give("1 hold");
            trial.run(15);
            QCOMPARE(trial.bout.body(unitA).preferred, addsThreat ? unit2 : unit1);
        }
    }
};

TENSAI_SUITE(ContinuousStatesTest)

} // namespace tensai::test

#include "continuous_states_test.moc"
