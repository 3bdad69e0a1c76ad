#include "calc/balance/goals.h"
#include "calc/balance/schedule.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {
namespace {

/// Creatures with 100 in every stat and no element, so that an attack deals its power.
class MadeUpPack {
public:
    Creature& add(std::vector<Technique> techniques, int speed = 100) {
        Creature creature;
        creature.id = static_cast<CreatureId>(data.creatures.size() + 1);
        creature.name = "Creature " + QString::number(indexOf(creature.id));
        creature.stats = {{100, 100, 100, 100, 100, speed}};
        for (Technique& technique : techniques) {
            const auto id = static_cast<MoveId>(data.moves.size() + 1);
            technique.name = "Move " + QString::number(indexOf(id));
            data.moves.push_back({technique, id});
            creature.pool.push_back(id);
        }
        creature.signature = creature.pool.front();
        return data.creatures.emplace_back(creature);
    }

    BalanceReport measured(std::optional<Effort> search = {}) const {
        return measureBalance(std::make_shared<const Pack>(data),
                              {.solving = {.depth = 2}, .duels = 6, .search = search});
    }

    PackData data{.rules = {.offBalanceChance = {}}};
};

Technique blow(int power, Action action = Action::Melee) {
    return {.essence = Essence::Eidos, .action = action, .power = power, .cost = 20};
}

Technique blowThatGives(Status status, int power, int cost) {
    Technique technique = blow(power);
    technique.cost = cost;
    technique.effects = {{.kind = EffectKind::Status, .status = status}};
    return technique;
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void ranksAPeckingOrder() {
        MadeUpPack pack;
        for (const int speed : {50, 70, 60})
            pack.add({blow(50)}, speed);
        const BalanceReport report = pack.measured();
        QCOMPARE(report.ranking[0].readyMade.creature, CreatureId{2});
        QCOMPARE(report.ranking[0].mean, 1.0);
        QCOMPARE(report.ranking[0].mixShare, 1.0);
        QCOMPARE(report.ranking[1].mean, 0.0);
        QCOMPARE(report.ranking[2].mean, -1.0);
        QCOMPARE(report.duels.battles, 6);
        QCOMPARE(report.duels.shareOf(Action::Melee), 1.0);
        QVERIFY(report.flaws.empty());
        QCOMPARE(statusOf(BalanceGoal::EvenCreatures, report), GoalStatus::Missed);
        QCOMPARE(statusOf(BalanceGoal::Variety, report), GoalStatus::Missed);
        QCOMPARE(statusOf(BalanceGoal::NoFlaws, report), GoalStatus::Met);
        for (const BalanceGoal which :
             {BalanceGoal::Combinations, BalanceGoal::Underdogs, BalanceGoal::BattleLength})
            QCOMPARE(statusOf(which, report), GoalStatus::Unmeasured);
    }

    void mixesAWholeWheelEvenly() {
        MadeUpPack pack;
        for (const Action action : every<Action>)
            pack.add({blow(50, action)});
        const BalanceReport report = pack.measured();
        for (const CreatureStanding& standing : report.ranking)
            QVERIFY(std::abs(standing.mixShare - 0.2) < 1e-6);
        QCOMPARE(statusOf(BalanceGoal::EvenCreatures, report), GoalStatus::Met);
    }

    void findsAWallOnlyIfItHealsFastEnough() {
        for (const int percent : {29, 30}) {
            MadeUpPack pack;
            const Effect heal{.kind = EffectKind::Heal, .percent = percent};
            pack.add({{.essence = Essence::Aether, .cost = 20, .effects = {heal}}});
            pack.add({blow(30)}, 50);
            // The healer has no attack, so the other is a wall to it by doing nothing.
            std::vector<Flaw> expected{{FlawKind::Wall, CreatureId{2}, CreatureId{1}}};
            if (percent == 30)
                expected.insert(expected.begin(), {FlawKind::Wall, CreatureId{1}, CreatureId{2}, "Move 1"});
            QVERIFY(pack.measured().flaws == expected);
        }
    }

    void findsALockOnlyIfItIsFasterAndCanBePaidFor() {
        const auto locksWith = [](int cost, int speed) {
            MadeUpPack pack;
            pack.add({blowThatGives(Status::Stunned, 10, cost)}, speed);
            pack.add({blow(30)});
            return pack.measured().countOf(FlawKind::Lock);
        };
        QCOMPARE(locksWith(20, 101), 1);
        QCOMPARE(locksWith(21, 101), 0);
        QCOMPARE(locksWith(20, 100), 0);
    }

    void findsALockThatTakesTurnsBetweenTwoBars() {
        MadeUpPack pack;
        Technique other = blowThatGives(Status::Stunned, 10, 40);
        other.essence = Essence::Aether;
        pack.add({blowThatGives(Status::Stunned, 10, 40), other}, 101);
        pack.add({blow(30)});
        QCOMPARE(pack.measured().countOf(FlawKind::Lock), 1);
    }

    void findsAKnockoutBehindAGuardThatTheVictimHas() {
        const auto knockoutsWith = [](int power, Action guard) {
            MadeUpPack pack;
            pack.add({blow(power)});
            pack.add({blow(10, guard)});
            return pack.measured().countOf(FlawKind::Knockout);
        };
        QCOMPARE(knockoutsWith(80, Action::Magical), 1);
        QCOMPARE(knockoutsWith(79, Action::Magical), 0);
        QCOMPARE(knockoutsWith(80, Action::Ranged), 0);
    }

    void seesAJuggleCashedIn() {
        MadeUpPack pack;
        pack.add({blowThatGives(Status::Juggled, 40, 20), blow(30, Action::Aerial)});
        const Effect haste{.kind = EffectKind::Stage, .stat = Stat::Speed, .on = Aim::Self, .by = 1};
        pack.add({{.essence = Essence::Aether, .cost = 20, .effects = {haste}}});
        const PlayRecord duels = pack.measured().duels;
        QVERIFY(duels.oneTwos.contains({Combination::JuggledThenAerial, "Move 1", "Move 2"}));
        QCOMPARE(duels.timesSeen(Combination::UnstableThenPriority), 0);
    }

    void armsTheUnderdogAndFindsTheWeaponThatIsAlwaysBest() {
        MadeUpPack pack;
        pack.add({blow(10)}).element = Element::Fire;
        pack.add({blow(10)}).element = Element::Metal;
        for (const auto& [element, power] : {std::pair(Element::Water, 45), std::pair(Element::Air, 5)}) {
            Weapon weapon{blow(power), static_cast<WeaponId>(pack.data.weapons.size() + 1)};
            weapon.name = labelOf(element);
            weapon.element = element;
            pack.data.weapons.push_back(weapon);
        }
        const BalanceReport report = pack.measured(Effort::Quick);
        const Position start = underdogSchedule(*report.pack, rosterOf(*report.pack), 1).at(0);
        QCOMPARE(start[Side::First].onField().member.creature, CreatureId{2});
        QVERIFY(start[Side::First].onField().member.build.weapon == WeaponId{1});
        QCOMPARE(report.underdogDuels.winRate(), 1.0);
        QCOMPARE(report.popularity[0].name, "Water");
        QVERIFY(report.popularity[0].isAlways() && report.popularity[1].isNever());
    }

    void isTheSameOnAnyNumberOfThreads() {
        const auto on = [](int threads) {
            return measureBalance(samplePack(), {{.depth = 1, .threads = threads}, 30, 3});
        };
        const BalanceReport report = on(1);
        QCOMPARE(report.teamBattles.battles, 3);
        QVERIFY(report == on(2));
    }

    void refusesALoneCreatureAndStopsWhenAsked() {
        MadeUpPack pack;
        pack.add({blow(10)});
        QVERIFY_THROWS_EXCEPTION(Error, pack.measured());
        std::stop_source source;
        const auto stopHalfWay = [&](double done) {
            if (done > 0.5)
                source.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(
            Stopped, measureBalance(samplePack(), {{.depth = 1, .stop = source.get_token()}}, stopHalfWay));
    }
};

TENSAI_SUITE(BalanceTest)

} // namespace tensai::test

#include "balance_test.moc"
