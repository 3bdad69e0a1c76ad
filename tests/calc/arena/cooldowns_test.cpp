#include "calc/arena/field/cooldowns.h"
#include "tests/calc/arena/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

using arena::EventKind;
using arena::Phase;
using arena::System;

class CooldownsTest : public QObject {
    Q_OBJECT

    using Battle = Trial<arena::Cooldowns>;

    /// The threat in A after one hit from 1, which stands 2.2 m away, over what that hit dealt, in percent.
    static int threatPercentAfter(const Technique& move) {
        Battle trial(matchupOf(System::Threat, {{{move}, {500, 700}}},
                               {{{}, {720, 700}, 100, {{9000, 1, 10, 1, 10}}}}));
        trial.give("1 attack A with move 1");
        const int dealt = trial.next(EventKind::Hit, unit1).amount;
        return qRound(100.0 * (trial.bout.body(unitA).threat[unit1] + 1) / dealt);
    }

private slots:
    void countsDownByTenElevenOrTwelve() {
        for (const auto& [speed, fall] :
             {std::pair(60, 10), {100, 10}, {109, 10}, {110, 11}, {120, 12}, {180, 12}}) {
            Battle trial(matchupOf(System::Threat, {{.at = {500, 700}, .speed = speed}}, {{{}, {710, 700}}}));
            trial.give("1 attack A");
            trial.next(EventKind::Hit, unit1);
            QCOMPARE(trial.bout.body(unit1).countdown, 200);
            trial.run(1);
            QCOMPARE(trial.bout.body(unit1).countdown, 200 - fall);
        }
    }

    void actsOnlyAtZeroAfterCastAndCooldown() {
        Technique normal = withPower(strike(), 80);
        normal.cost = 25;
        Battle trial(matchupOf(System::Threat, {{{normal}, {500, 700}}}, {{{}, {710, 700}}}));
        trial.give("1 attack A");
        const int first = trial.next(EventKind::Hit, unit1).step;
        QCOMPARE(first, 1 + 7);
        trial.give("1 attack A with move 1");
        QCOMPARE(trial.next(EventKind::Hit, unit1).step, first + 25 + 7);
    }

    void threatFallsWithDistanceAndEndsAtItsRange() {
        Battle trial(matchupOf(System::Threat, {{{strike(Action::Ranged)}, {100, 700}}},
                               {{{}, {500, 700}}, {{}, {900, 700}}, {{}, {1101, 700}}}));
        trial.give("1 attack A");
        const int dealt = trial.next(EventKind::Hit, unit1).amount;
        const int walked = 500 - trial.bout.body(unitA).at.x;
        QVERIFY(walked <= 24);
        QCOMPARE(trial.bout.body(unitA).threat[unit1], -1 + dealt * 70 / 100);
        QCOMPARE(trial.bout.body(unitB).threat[unit1], -1 + dealt * 40 / 100);
        QCOMPARE(trial.bout.body(unitC).threat[unit1], -1);
    }

    void anEnemyBelowZeroAttacksNoOne() {
        Battle trial(matchupOf(System::Threat, {{{}, {500, 700}}}, {{.at = {710, 700}}}));
        trial.run(100);
        QCOMPARE(trial.hp(unit1), 1000);
        QCOMPARE(trial.bout.body(unitA).at, (arena::Point{710, 700}));
    }

    void prefersTheHighestThreat() {
        Battle trial(matchupOf(
            System::Threat,
            {{{withPower(strike(Action::Ranged), 20)}, {900, 700}}, {{strike(Action::Ranged)}, {1800, 700}}},
            {{.at = {1200, 700}}}));
        trial.run(10);
        QCOMPARE(trial.bout.body(unitA).preferred, unit2);
        trial.run(60);
        QCOMPARE(trial.events(EventKind::Hit, unitA).back().other, unit2);
    }

    void movesAddExtraThreatOrMakeLess() {
        QCOMPARE(threatPercentAfter(strike()), 84);
        QCOMPARE(threatPercentAfter(strike(Action::Defensive)), 3 * 84);
        QCOMPARE(threatPercentAfter(strike(Action::Aerial)), 84 / 2);
    }

    void movesLowerThreatInOneEnemyOrAll() {
        const Technique sap = withPower(strike(Action::Ranged, {{.kind = EffectKind::Sap, .amount = 1}}), 1);
        Battle trial(
            matchupOf(System::Threat,
                      {{{strike(Action::Ranged), sap, support({{.kind = EffectKind::Decoy, .percent = 25}})},
                        {500, 700}}},
                      {{{}, {900, 700}}, {{}, {900, 400}}, {{}, {900, 1000}}}));
        const auto threatIn = [&](arena::UnitId keeper) { return trial.bout.body(keeper).threat[unit1]; };
        trial.give("1 attack A with move 1");
        trial.next(EventKind::Hit, unit1);
        trial.give("1 attack A with move 2");
        trial.next(EventKind::Hit, unit1);
        QVERIFY(threatIn(unitA) < 0 && threatIn(unitB) > 0 && threatIn(unitC) > 0);
        trial.give("1 attack A with move 3");
        trial.next(EventKind::Used, unit1);
        QVERIFY(threatIn(unitB) < 0 && threatIn(unitC) < 0);
    }

    void aTankInThePathTakesTheHitsWithoutHoldingTopThreat_data() {
        QTest::addColumn<int>("aside");
        QTest::addColumn<bool>("intercepts");
        QTest::newRow("on the path") << 0 << true;
        QTest::newRow("beside it") << 100 << true;
        QTest::newRow("well away") << 300 << false;
    }

    void aTankInThePathTakesTheHitsWithoutHoldingTopThreat() {
        QFETCH(int, aside);
        QFETCH(bool, intercepts);
        Battle trial(matchupOf(System::Threat,
                               {{{}, {900, 700 + aside}}, {{strike(Action::Ranged)}, {500, 700}}},
                               {{.at = {1200, 700}}}));
        trial.give("1 hold");
        trial.give("2 attack A");
        trial.run(150);
        const arena::Body& enemy = trial.bout.body(unitA);
        QVERIFY(enemy.threat[unit2] > enemy.threat[unit1]);
        QCOMPARE(enemy.preferred, unit2);
        QCOMPARE(trial.hp(unit1) < 1000, intercepts);
        QCOMPARE(trial.hp(unit2) == 1000, intercepts);
        QCOMPARE(trial.events(EventKind::Intercepted, unitA).size(), intercepts ? 1 : 0);
    }

    void aTauntOverridesThreatUntilItEnds() {
        const Technique taunt = withPower(strike(Action::Ranged, {giving(Status::Grappled)}), 1);
        Battle trial(matchupOf(System::Threat,
                               {{{taunt}, {900, 700}}, {{strike(Action::Ranged)}, {1500, 700}}},
                               {{.at = {1200, 700}}}));
        trial.give("1 attack A");
        trial.give("2 attack A");
        const int began = trial.next(EventKind::Marked, unitA).step;
        trial.give("1 walk 9 7 9 6 9 7 9 6 9 7 9 6 9 7 9 6");
        while (trial.bout.steps() < began + 58) {
            trial.run(1);
            QCOMPARE(trial.bout.body(unitA).victim, unit1);
            if (trial.bout.needsOrder())
                trial.give("1 walk 9 7 9 6");
        }
        QVERIFY(trial.bout.body(unitA).threat[unit2] > trial.bout.body(unitA).threat[unit1]);
        QVERIFY(trial.hp(unit1) < 1000 && trial.hp(unit2) == 1000);
        trial.give("1 walk 1 1");
        trial.run(4);
        QCOMPARE(trial.bout.body(unitA).victim, unit2);
    }

    void walksThroughWaypointsAndThenNeedsAnOrder() {
        Battle trial(matchupOf(System::Threat, {{.at = {200, 200}}}, {{.at = {2300, 1300}}}));
        trial.give("1 walk 6 2 6 5.5");
        QVERIFY(trial.runUntil([&] { return trial.bout.body(unit1).at == arena::Point{600, 200}; }));
        QVERIFY(trial.runUntil([&] { return trial.bout.needsOrder(); }));
        QCOMPARE(trial.bout.body(unit1).at, (arena::Point{600, 550}));
    }

    void refusesOrdersThatCannotBeFollowed() {
        Battle trial(
            matchupOf(System::Threat, {{.at = {200, 200}}, {.at = {200, 500}}}, {{.at = {900, 900}}}));
        for (const auto& [order, cause] : {std::pair("move 1", "for one unit"),
                                           {"3 hold", "no unit 3"},
                                           {"A hold", "takes no orders"},
                                           {"1 attack 2", "on your side"},
                                           {"1 attack A with weapon", "has no weapon"},
                                           {"1 state block", "continuous states"},
                                           {"1 attack A closer", "Only a ranged"},
                                           {"1 attack A offset 1 1", "Only a Magical"},
                                           {"1 attack A from n closer", "cannot go with"},
                                           {"1 walk 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9", "at most 8"}})
            QVERIFY2(trial.refusal(order).contains(cause), order);
        QVERIFY(!trial.bout.body(unit1).order);
    }
};

TENSAI_SUITE(CooldownsTest)

} // namespace tensai::test

#include "cooldowns_test.moc"
