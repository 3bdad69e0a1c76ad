#include "calc/rules/outcomes.h"
#include "tests/calc/rules/scenario.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace tensai;
using namespace tensai::test;

namespace {

constexpr Effect gives(Status status, Aim on = Aim::Target) {
    return {.kind = EffectKind::Status, .status = status, .on = on};
}

int damageBetween(const Dummy& attacker, const Dummy& target, Command reply = Command::rest()) {
    return 1000 - Scenario(attacker, target).play(move1, reply).theirs().hp;
}

Dummy attackingWith(Element element) {
    Dummy dummy;
    dummy.moves[0].element = element;
    return dummy;
}

Dummy attackingWith(Action action, std::vector<Effect> effects = {}) {
    return {.moves = {strike(action, std::move(effects))}};
}

} // namespace

/// One test for each rule of battle that the game's design states.
class DesignRulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachElementBeatsTheNextThreeAndLosesToTheThreeBefore() {
        using enum Element;
        const std::array wheel{Fire, Metal, Ice, Wood, Air, Water, Earth};
        const std::array bySteps{100, 200, 200, 200, 50, 50, 50};
        for (std::size_t from = 0; from < wheel.size(); ++from) {
            for (std::size_t steps = 0; steps < wheel.size(); ++steps)
                QCOMPARE(damageBetween(attackingWith(wheel[from]), {.element = wheel[(from + steps) % 7]}),
                         bySteps[steps]);
        }
    }

    void noElementOnEitherSideIsNeutral() {
        QCOMPARE(damageBetween(attackingWith(Element::Fire), {}), 100);
        QCOMPARE(damageBetween({}, {.element = Element::Ice}), 100);
    }

    void earthIsAlsoCalledRock() { QCOMPARE(parseTerm<Element>("Rock"), Element::Earth); }

    void eachActionIsStrongAgainstTheNextAndSuperAgainstTheOneAfter() {
        using enum Action;
        const std::array wheel{Melee, Ranged, Magical, Aerial, Defensive};
        const std::array bySteps{100, 110, 125, 0, 50};
        for (std::size_t from = 0; from < wheel.size(); ++from) {
            for (std::size_t steps = 0; steps < wheel.size(); ++steps) {
                QCOMPARE(damageBetween(attackingWith(wheel[from]), attackingWith(wheel[(from + steps) % 5]),
                                       move1),
                         bySteps[steps]);
            }
        }
    }

    void aHalvedAttackDealsHalfAndHasNoEffects() {
        Scenario duel(attackingWith(Action::Ranged, {gives(Status::Poisoned)}), attackingWith(Action::Melee));
        duel.play(move1, move1);
        QCOMPARE(duel.theirs().hp, 950);
        QCOMPARE(duel.theirs().statuses[Status::Poisoned], 0);
    }

    void aNegatedAttackDoesNothingButIsStillPaidFor() {
        Dummy mage = attackingWith(Action::Magical, {gives(Status::Poisoned)});
        mage.moves[0].cost = 45;
        Scenario duel(mage, attackingWith(Action::Melee));
        duel.play(move1, move1);
        QCOMPARE(duel.theirs().hp, 1000);
        QCOMPARE(duel.theirs().statuses[Status::Poisoned], 0);
        QCOMPARE(duel.mine().bars[Essence::Eidos], 50 - 45 + 20);
    }

    void anAttackThatIsNeutralOrBetterIsEffective() {
        for (const Action guard : {Action::Melee, Action::Ranged, Action::Magical}) {
            Scenario duel(attackingWith(Action::Melee, {gives(Status::Aflame)}), attackingWith(guard));
            QCOMPARE(duel.play(move1, move1).theirs().statuses[Status::Aflame], 3);
        }
    }

    void aTraitReversesTheElementWheelForBothSides() {
        Dummy fire = attackingWith(Element::Fire);
        fire.element = Element::Fire;
        Dummy metal = attackingWith(Element::Metal);
        metal.element = Element::Metal;
        metal.trinket = {{.kind = TraitKind::ReverseElements}};
        Scenario duel(fire, metal);
        duel.play(move1, move1);
        QCOMPARE(duel.theirs().hp, 950);
        QCOMPARE(duel.mine().hp, 800);
    }

    void aTraitReversesTheActionWheelWithTheSameStrength() {
        Dummy mage = attackingWith(Action::Magical);
        mage.trinket = {{.kind = TraitKind::ReverseActions}};
        Scenario duel(mage, attackingWith(Action::Melee));
        duel.play(move1, move1);
        QCOMPARE(duel.theirs().hp, 875);
        QCOMPARE(duel.mine().hp, 1000);
    }

    void theWeaponIsAFourthMove() {
        Scenario duel({.moves = {support(), support(), support()}, .weapon = strike()}, Dummy{});
        QCOMPARE(duel.legal().size(), 5);
        QCOMPARE(duel.play(useWeapon).theirs().hp, 900);
    }

    void aSignRaisesTwoStatsAndLowersTwo() {
        const Pack& pack = *samplePack();
        const Member bear{pack.creatures.find("Guiredaro")->id, {.sign = pack.signs.find("Eidos Fire")->id}};
        // 360 +5%, 115 +15%, 100, 70 -15%, 85, 70 -5%: no level or hidden value enters.
        QCOMPARE(kitOf(pack, bear).stats, (Stats{{378, 132, 100, 59, 85, 66}}));
    }

    void theZodiacMoveFollowsTheInnerSignOrElseTheSign() {
        const Pack& pack = *samplePack();
        Build build{.sign = pack.signs.find("Eidos Fire")->id};
        const Move* zodiac = pack.moves.find("Zodiac");
        QCOMPARE(readyMove(pack, build, zodiac).element, Element::Fire);
        QCOMPARE(readyMove(pack, build, zodiac).essence, Essence::Eidos);
        build.innerSign = pack.signs.find("Aether Wood")->id;
        QCOMPARE(readyMove(pack, build, zodiac).element, Element::Wood);
        QCOMPARE(readyMove(pack, build, zodiac).essence, Essence::Aether);
    }

    void aZodiacWeaponFollowsTheSignOfWhoeverHoldsIt() {
        Technique zodiac = strike();
        zodiac.zodiac = true;
        zodiac.essence.reset();
        Scenario battle({{.weapon = zodiac}, {}}, {{.element = Element::Metal}}, {.essenceGain = 0});
        PackData data = battle.pack->data();
        data.signs.clear();
        for (const auto& [element, essence] :
             {std::pair(Element::Fire, Essence::Eidos), std::pair(Element::Ice, Essence::Aether)}) {
            Sign& sign = data.signs.emplace_back();
            sign.id = static_cast<SignId>(data.signs.size());
            sign.element = element;
            sign.essence = essence;
            battle.position[Side::First].members[data.signs.size() - 1].member.build.sign = sign.id;
        }
        battle.pack = std::make_shared<const Pack>(std::move(data));

        QVERIFY(battle.legal().contains(useWeapon));
        battle.play(useWeapon);
        QCOMPARE(battle.theirs().hp, 1000 - 200);
        QCOMPARE(battle.mine().bars[Essence::Eidos], 50 - 10);
        battle.play(Command::tradeWeapon(1)).play(Command::switchTo(1)).play(useWeapon);
        QCOMPARE(battle.theirs().hp, 1000 - 200 - 50);
        QCOMPARE(battle.mine().bars[Essence::Aether], 50 - 10);
    }

    void bothBarsStartAtFifty() {
        Scenario duel(Dummy{}, Dummy{});
        QCOMPARE(duel.mine().bars, (EnumMap<Essence, int>{{50, 50}}));
    }

    void aMoveMayDrawOnBothBars() {
        Dummy dummy;
        dummy.moves[0].cost = 40;
        dummy.moves[0].otherCost = 25;
        Scenario duel(dummy, Dummy{});
        duel.play(move1);
        QCOMPARE(duel.mine().bars[Essence::Eidos], 30);
        QCOMPARE(duel.mine().bars[Essence::Aether], 45);
        QVERIFY(!duel.legal().contains(move1));
    }

    void essenceNotTheActionTypePicksTheStats() {
        Dummy mage = attackingWith(Action::Magical);
        mage.passive = {{.kind = TraitKind::Stat, .stat = Stat::AetherAttack, .percent = 300}};
        QCOMPARE(damageBetween(mage, {}), 100);
        mage.moves[0].essence = Essence::Aether;
        mage.moves[0].action = Action::Melee;
        QCOMPARE(damageBetween(mage, {}), 300);
    }

    void aTurnGivesTwentyEssenceAndARestTenMoreUpToTheCap() {
        Scenario duel(Dummy{}, Dummy{});
        duel.mine().bars = {{0, 15}};
        duel.theirs().bars = {{5, 45}};
        duel.play(move1, Command::rest());
        QCOMPARE(duel.mine().bars, (EnumMap<Essence, int>{{20, 25}}));
        QCOMPARE(duel.theirs().bars, (EnumMap<Essence, int>{{35, 50}}));
    }

    void aTradeSwapsAnItemAndTakesTheTurn() {
        Scenario battle(std::vector<Dummy>{{.weapon = strike()}, {}}, std::vector<Dummy>(1));
        const auto weapon = battle.position[Side::First].members[0].member.build.weapon;
        battle.play(Command::tradeWeapon(1), move1);
        QCOMPARE(battle.position[Side::First].members[0].member.build.weapon, std::nullopt);
        QCOMPARE(battle.position[Side::First].members[1].member.build.weapon, weapon);
        QCOMPARE(battle.mine().hp, 900);
        QCOMPARE(battle.theirs().hp, 1000);
    }

    void tradingATrinketEndsTheLock() {
        const Dummy cursed{.moves = {strike(), strike()}, .trinket = {{.kind = TraitKind::Lock}}};
        Scenario battle(std::vector<Dummy>{cursed, {}}, std::vector<Dummy>(1));
        QVERIFY(!battle.play(move1).legal().contains(move2));
        QVERIFY(battle.play(Command::tradeTrinket(1)).legal().contains(move2));
    }

    void anAttackIsItsUsersGuardWhoeverMovesFirst() {
        for (const int speed : {50, 200}) {
            Dummy brawler = attackingWith(Action::Melee);
            brawler.speed = speed;
            QCOMPARE(damageBetween(attackingWith(Action::Magical), brawler, move1), 0);
        }
    }

    void aStanceGuardsOnlyWhenNoAttackIsChosen() {
        const Dummy bird{.moves = {strike(), support()},
                         .passive = {{.kind = TraitKind::Stance, .action = Action::Aerial}}};
        QCOMPARE(damageBetween({}, bird, Command::rest()), 0);
        QCOMPARE(damageBetween({}, bird, move2), 0);
        QCOMPARE(damageBetween({}, bird, move1), 100);
    }

    void anEntryStanceGuardsOnlyOnTheTurnOfTheSwitch() {
        const Dummy crested{.trinket = {{.kind = TraitKind::EntryStance, .action = Action::Aerial}}};
        Scenario battle(std::vector<Dummy>(1), std::vector<Dummy>{{}, crested});
        QCOMPARE(battle.play(move1, Command::switchTo(1)).theirs().hp, 1000);
        QCOMPARE(battle.play(move1).theirs().hp, 900);
    }

    void aStanceComesBeforeAnEntryStance() {
        const Dummy both{.passive = {{.kind = TraitKind::Stance, .action = Action::Defensive}},
                         .trinket = {{.kind = TraitKind::EntryStance, .action = Action::Aerial}}};
        Scenario battle(std::vector<Dummy>(1), std::vector<Dummy>{{}, both});
        QCOMPARE(battle.play(move1, Command::switchTo(1)).theirs().hp, 950);
    }

    void anEffectiveHitHasAChanceOfOffBalance() {
        const Scenario duel(Dummy{}, Dummy{});
        const Setup setup(*duel.pack, duel.position);
        double chance = 0;
        for (const Outcome& outcome : outcomesOf(setup, setup.start(), {move1, Command::rest()}))
            chance += outcome.after[Side::Second].has(Status::OffBalance) ? outcome.chance : 0;
        QCOMPARE(chance, 1.0 / 16);
    }

    void offBalanceDelaysTheExtraDamageToTheNextTurn() {
        Scenario duel(Dummy{}, Dummy{});
        QCOMPARE(duel.play(move1, Command::rest(), {.knocksOffBalance = {true, false}}).theirs().hp, 900);
        QCOMPARE(duel.play(move1).theirs().hp, 700);
        QCOMPARE(duel.play(move1).theirs().hp, 600);
    }

    void offBalanceIsEscapedBySwitchingOrNegating() {
        Scenario battle(std::vector<Dummy>(1), std::vector<Dummy>{attackingWith(Action::Aerial), {}});
        battle.theirs().statuses[Status::OffBalance] = 1;
        QCOMPARE(Scenario(battle).play(move1, move1).theirs().hp, 1000);
        QCOMPARE(battle.play(move1, Command::switchTo(1)).theirs().hp, 900);
    }

    void juggledTakesExtraDamageFromAnAerialAttackNextTurn() {
        Scenario duel({.moves = {strike(Action::Magical, {gives(Status::Juggled)}), strike(Action::Aerial)}},
                      Dummy{});
        QCOMPARE(duel.play(move1).theirs().hp, 900);
        QCOMPARE(Scenario(duel).play(move1).theirs().hp, 800);
        QCOMPARE(duel.play(move2).theirs().hp, 700);
    }

    void stunnedSkipsAMoveAlreadyChosen() {
        Scenario duel(attackingWith(Action::Melee, {gives(Status::Stunned)}), Dummy{.speed = 50});
        QCOMPARE(duel.play(move1, move1).mine().hp, 1000);
        QVERIFY(duel.legal(Side::Second).contains(move1));
    }

    void unstableBecomesStunnedWhenHit() {
        Scenario duel(Dummy{}, Dummy{.speed = 50});
        duel.theirs().statuses[Status::Unstable] = 1;
        QCOMPARE(duel.play(move1, move1).mine().hp, 1000);
        QCOMPARE(duel.theirs().statuses[Status::Unstable], 0);
    }

    void unstableBecomesStunnedAfterAttacking() {
        Scenario duel(Dummy{}, Dummy{});
        duel.mine().statuses[Status::Unstable] = 1;
        QCOMPARE(duel.play(move1).theirs().hp, 900);
        QVERIFY(!duel.legal().contains(move1));
        QVERIFY(duel.play(Command::rest()).legal().contains(move1));
    }

    void aflameLosesHpEachTurn() {
        Scenario duel({.moves = {support({gives(Status::Aflame, Aim::Self)})}}, Dummy{});
        QCOMPARE(duel.play(move1).mine().hp, 900);
        for (const int hp : {800, 700, 600, 600})
            QCOMPARE(duel.play(Command::rest()).mine().hp, hp);
    }

    void aflameHealsACreatureThatAbsorbsFire() {
        Scenario duel({.passive = {{.kind = TraitKind::Absorb, .element = Element::Fire}}}, Dummy{});
        duel.mine().hp = 500;
        duel.mine().statuses[Status::Aflame] = 2;
        QCOMPARE(duel.play(Command::rest()).mine().hp, 600);
    }

    void poisonTakesMoreEachTurn() {
        Scenario duel(Dummy{}, Dummy{});
        duel.mine().statuses[Status::Poisoned] = 1;
        for (const int hp : {1000 - 62, 938 - 125, 813 - 187})
            QCOMPARE(duel.play(Command::rest()).mine().hp, hp);
    }

    void asleepCannotUseMoves() {
        Scenario duel({.weapon = strike()}, Dummy{});
        duel.mine().statuses[Status::Asleep] = 1;
        QCOMPARE(duel.legal().size(), 1);
        QCOMPARE(duel.play(Command::rest()).legal().size(), 3);
    }
};

TENSAI_SUITE(DesignRulesTest)
#include "design_rules_test.moc"
