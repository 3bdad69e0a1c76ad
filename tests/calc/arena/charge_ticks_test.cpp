#include "calc/arena/batch.h"
#include "calc/arena/duel/charge_ticks.h"
#include "calc/arena/narration.h"
#include "tests/calc/arena/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

using arena::EventKind;
using arena::Mark;
using arena::System;

class ChargeTicksTest : public QObject {
    Q_OBJECT

    using Ticks = Trial<arena::ChargeTicks>;

    /// Its first attack, on the tenth tick, carries the effect. The target is too slow to answer for long.
    static std::unique_ptr<Ticks> afterAHitWith(const Effect& effect) {
        auto trial = std::make_unique<Ticks>(
            matchupOf(System::Ticks, {{.moves = {strike(Action::Melee, {effect})}}}, {{.speed = 10}}));
        trial->next(EventKind::Hit, unit1);
        trial->give("rest");
        return trial;
    }

    static Effect shifting(Stat stat, int by, Aim on) {
        return {.kind = EffectKind::Stage, .stat = stat, .on = on, .by = by};
    }

private slots:
    void attacksAtFullChargeAboutEveryTwoSeconds() {
        Ticks trial(matchupOf(System::Ticks, {{}}, {{.speed = 50}}));
        trial.run(2 + 3);
        QCOMPARE(100 * trial.bout.charge(Side::First) / trial.bout.fullCharge(), 30);
        const int first = trial.next(EventKind::Hit, unit1).step;
        QCOMPARE(first, 2 + 10);
        QCOMPARE(arena::secondsOf(System::Ticks, trial.next(EventKind::Hit, unit1).step - first), 2.0);
        QCOMPARE(trial.events(EventKind::Hit, unitA).at(0).step, 2 + 20);
    }

    void favoursNeitherSideOfAMirrorMatch() {
        // One hit decides it, and both are charged on the same tick.
        const Sparrer frail{.stats = {{1, 100, 100, 100, 100}}};
        const arena::Sample sample =
            playBatch(matchupOf(System::Ticks, {frail}, {frail}), System::Ticks, {.battles = 2000});
        QVERIFY(std::abs(sample.winRate().value - 0.5) < 0.04);
    }

    void givesTheDesignsExample() {
        const arena::DamageSpread spread = arena::spreadOf({10, 5, 1, 1});
        QCOMPARE(spread.least, 3);
        QCOMPARE(spread.ways, (std::vector<std::uint32_t>{1, 1}));
        QCOMPARE(spread.mean, 3.5);
    }

    void countsEveryPairOfRolls() {
        for (const arena::TickHit hit : {arena::TickHit{100, 90, 15, 7},
                                         {99'999, 1, 40, 31},
                                         {3, 8, 2, 9},
                                         {10, 30, 5, 5},
                                         {1, 99, 2, 2}}) {
            const arena::DamageSpread spread = arena::spreadOf(hit);
            std::vector<std::uint32_t> expected(spread.ways.size());
            for (int first = 1; first <= 2 * hit.attackerLuck; ++first) {
                for (int second = 1; second <= hit.targetLuck; ++second)
                    ++expected.at(std::lround(0.5 * std::sqrt(std::max(0.0, 3.0 * hit.attack - hit.defense) *
                                                              first * second)) -
                                  spread.least);
            }
            QCOMPARE(spread.ways, expected);
        }
    }

    void dealsOnlyWhatTheFormulaAllows() {
        const Sparrer unlucky{.stats = {{1000, 10, 5, 999, 999}}, .extras = {{1, 1, 1}}};
        Ticks trial(matchupOf(System::Ticks, {unlucky}, {unlucky}));
        trial.run(2002);
        const auto hits = trial.events(EventKind::Hit, unit1);
        const auto threes = std::ranges::count(hits, 3, &arena::Event::amount);
        QCOMPARE(threes + std::ranges::count(hits, 4, &arena::Event::amount), 200);
        QVERIFY(threes > 75 && threes < 125);
    }

    void poisonBitesEachTickUntilItEnds() {
        const auto trial = afterAHitWith(giving(Status::Poisoned));
        const int before = trial->hp(unitA);
        for (int tick = 1; tick < 10; ++tick) {
            trial->run(1);
            QCOMPARE(trial->hp(unitA), before - 5 * tick);
        }
        QCOMPARE(trial->next(EventKind::MarkEnded, unitA).step, 12 + 40);
    }

    void poisonTakesItsWholeShareThoughTheTicksDoNotDivideIt() {
        Ticks trial(matchupOf(System::Ticks, {{.moves = {strike(Action::Melee, {giving(Status::Poisoned)})}}},
                              {{.speed = 10, .stats = {{380, 100, 300, 100, 100}}}}));
        // Its defense stops all damage.
        trial.run(2);
        trial.give("move 1");
        trial.next(EventKind::Hit, unit1);
        trial.give("rest");
        trial.next(EventKind::MarkEnded, unitA);
        QCOMPARE(trial.hp(unitA), 380 - 4 * (380 * 5 / 100));
    }

    void stagesBecomeTimedMarks() {
        const auto slowed = afterAHitWith(shifting(Stat::Speed, -1, Aim::Target));
        const int charge = slowed->bout.charge(Side::Second);
        slowed->run(1);
        QCOMPARE(slowed->bout.charge(Side::Second), charge + 7);
        slowed->run(39);
        QCOMPARE(slowed->bout.stat(unitA, Stat::Speed), 10);
        QCOMPARE(afterAHitWith(shifting(Stat::Speed, 2, Aim::Self))->bout.stat(unit1, Stat::Speed), 140);
        QCOMPARE(afterAHitWith(shifting(Stat::EidosAttack, 1, Aim::Self))->bout.hitOf(unit1, unitA).attack,
                 140);
        QCOMPARE(
            afterAHitWith(shifting(Stat::AetherAttack, -1, Aim::Target))->bout.hitOf(unitA, unit1).attack,
            70);
        QVERIFY(afterAHitWith(shifting(Stat::EidosDefense, 1, Aim::Self))->bout.has(unitA, Mark::Weaken));
    }

    void energyDrainTurnsSpeedNegativeForOneTick() {
        for (const Effect& effect :
             {Effect{.kind = EffectKind::Sap, .amount = 10}, giving(Status::Stunned)}) {
            const auto trial = afterAHitWith(effect);
            for (const int charge : {90, 100, 110}) {
                trial->run(1);
                QCOMPARE(trial->bout.charge(Side::Second), charge);
            }
        }
    }

    void healsAFixedAmountOrAShareUpToMaximum() {
        const auto healed = [](const Effect& effect) {
            // The enemy strikes first, for exactly 100 or 141.
            const Sparrer enemy{.speed = 110, .stats = {{1000, 13'367, 100, 1, 1}}, .extras = {{1, 1, 1}}};
            Ticks trial(matchupOf(System::Ticks,
                                  {{.moves = {strike(Action::Melee, {effect})}, .extras = {{1, 1, 1}}}},
                                  {enemy}));
            const int dealt = trial.next(EventKind::Hit, unit1).amount;
            return std::tuple(trial.events(EventKind::Healed, unit1).at(0).amount, dealt, trial.hp(unit1));
        };
        QCOMPARE(std::get<0>(healed({.kind = EffectKind::Heal, .percent = 3})), 30);
        QCOMPARE(std::get<2>(healed({.kind = EffectKind::Heal, .percent = 90})), 1000);
        const auto [gained, dealt, hp] = healed({.kind = EffectKind::Drain, .percent = 50});
        QCOMPARE(gained, dealt / 2);
    }

    void aWeaponThatIsUsedUpEndsItsOrder() {
        Ticks trial(matchupOf(System::Ticks, {{.weapon = support({{EffectKind::Consume}})}}, {{}}));
        trial.run(2);
        trial.give("weapon");
        QVERIFY(!trial.bout.needsOrder());
        QCOMPARE(trial.next(EventKind::Hit, unit1).slot, Slot::Weapon);
        QVERIFY(trial.bout.needsOrder());
        QVERIFY(trial.refusal("weapon").contains("has no weapon"));
    }
};

TENSAI_SUITE(ChargeTicksTest)

} // namespace tensai::test

#include "charge_ticks_test.moc"
