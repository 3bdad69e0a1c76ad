#include "calc/explain/outlook.h"
#include "tests/calc/preview/sample_battle.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class OutlookTest : public QObject {
    Q_OBJECT

    static Repetition repeated(const SampleBattle& battle, const QString& my, const QString& their) {
        return repeat(battle.setup, battle.state, battle.commands(my, their));
    }

    static std::vector<Opening> openings(const SampleBattle& battle, const QString& my,
                                         const QString& their) {
        return openingsAfter(battle.setup, battle.state, battle.commands(my, their),
                             battle.cell(my, their).courses.front());
    }

    /// Each way out on a line: its cost, and against each follow-up what it still takes and why.
    static QStringList waysOut(const SampleBattle& battle, const Opening& opening) {
        QStringList lines;
        for (const WayOut& way : followUpsOf(battle.setup, opening).waysOut) {
            QStringList parts{battle.naming.command(opening.state, opening.victim, way.command),
                              wayOutCost(battle.setup, opening, way.command)};
            for (const auto& answer : way.answers) {
                if (answer)
                    parts << (QString::number(answer->course.damageBy(opponentOf(opening.victim))) + ' ' +
                              escapeText(*answer, opening.victim))
                                 .trimmed();
            }
            lines << parts.join(" | ");
        }
        return lines;
    }

private slots:
    void knockoutsCountRests() {
        // 233 of 400 a hit, and the 50 Eidos are back only after a rest.
        const SampleBattle battle({sampleGuiredaro()}, {sampleTortoice()});
        const Repetition repetition = repeated(battle, "Meteor Drop", "Rest");
        QVERIFY(repetition.falls[Side::Second] == (KnockoutCount{3, 1}));
        QCOMPARE(
            repetitionText(battle.naming, repetition),
            "Tortoice is knocked out in 3 turns (Guiredaro must rest once). Guiredaro is left with 360 HP.");
    }

    void knockoutsCountTheEndOfTheTurn() {
        SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        QCOMPARE(repeated(battle, "Bear Hug", "Rest").falls[Side::Second]->turns, 3); // 144 a hit, of 300.
        battle.theirs().statuses[Status::Aflame] = 4;
        QCOMPARE(repeated(battle, "Bear Hug", "Rest").falls[Side::Second]->turns,
                 2); // And 30 from the flames.

        // Two hits of 144 are enough for 288 HP, unless it regains 18 in between.
        SampleBattle fed({sampleGuiredaro()}, {sampleRazor("Traveller's Rations")});
        fed.theirs().hp[0] = 288;
        QCOMPARE(repeated(fed, "Bear Hug", "Rest").falls[Side::Second]->turns, 3);
    }

    void theLoserOfTheRaceGetsItsCountToo() {
        // Snap deals 22 of 360, so 17 hits; at 25 a time it must rest after each sixth.
        const SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        const Repetition repetition = repeated(battle, "Bear Hug", "Snap");
        QVERIFY(!repetition.falls[Side::First]);
        QVERIFY(repetition.wouldFall[Side::First] == (KnockoutCount{19, 2}));
        QCOMPARE(repetitionText(battle.naming, repetition),
                 "Razor is knocked out in 3 turns. Guiredaro is left with 294 HP; knocking it out would take "
                 "19 turns.");
    }

    void aSwitchHappensOnce() {
        const SampleBattle battle({sampleGuiredaro()}, {sampleRazor(), sampleTortoice()});
        const Repetition repetition = repeated(battle, "Rest", "Switch to Tortoice");
        QCOMPARE(repetition.end[Side::Second].active, 1);
        QCOMPARE(repetitionText(battle.naming, repetition), "Nobody is knocked out within 100 turns.");
    }

    void aMoveIsBackSoonerWithRest() {
        SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        const auto readiness = [&](int eidos) {
            battle.mine().bars[Essence::Eidos][0] = eidos;
            return readinessOf(battle.setup, battle.state, Side::First,
                               battle.move(Side::First, "Meteor Drop"));
        };
        QVERIFY(readiness(50) == (Readiness{0, 0}));
        QCOMPARE(readinessText(readiness(30)), "ready next turn");
        QCOMPARE(readinessText(readiness(20)), "ready next turn if it rests, else in 2 turns");
        QVERIFY(readiness(0) == (Readiness{2, 3}));
    }

    void aMoveAboveTheCapIsNeverBack() {
        PackData data = samplePack()->data();
        data.rules.essenceCap = 40;
        const Pack pack(data);
        const std::vector members{sampleGuiredaro()};
        const Setup setup(pack, {{freshParty(pack, members), freshParty(pack, members)}});
        const ReadyMove& drop = setup.move(setup.start(), Side::First, Slot::Move2);
        QCOMPARE(readinessText(readinessOf(setup, setup.start(), Side::First, drop)), "never ready");
    }

    void theForecastRestsWhenItMust() {
        const SampleBattle battle({sampleMember("Guiredaro", {"Bear Hug"}, "Health Pack")}, {sampleRazor()});
        const auto forecast = [&](const QString& name, int turns) {
            return forecastOf(battle.setup, battle.state, Side::First, battle.command(Side::First, name),
                              turns);
        };
        const Command hug = Command::use(Slot::Move1);
        const Command rest = Command::rest();
        QVERIFY(forecast("Bear Hug", 5) ==
                (std::vector<ForecastTurn>{
                    {hug, {50, 50}}, {hug, {50, 40}}, {hug, {50, 30}}, {rest, {50, 20}}, {hug, {50, 50}}}));
        QVERIFY(forecast("Health Pack", 2) ==
                (std::vector<ForecastTurn>{{Command::use(Slot::Weapon), {50, 50}}, {rest, {50, 40}}}));
    }

    void essenceRulesOutActionTypes() {
        using enum Availability;
        SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        battle.theirs().bars[Essence::Aether][0] = 10;
        battle.theirs().bars[Essence::Eidos][0] = 25;
        const auto actions = actionsAvailable(battle.setup, battle.state, Side::Second);
        QVERIFY(actions[Action::Melee] == (ActionAvailability{Usable, true})); // Snap.
        QVERIFY(actions[Action::Ranged] ==
                (ActionAvailability{Hindered, false})); // Hamstring needs 35 Aether.
        QVERIFY(actions[Action::Magical] ==
                (ActionAvailability{NotInBuild, true})); // Zodiac, under an Eidos sign.
        QVERIFY(actions[Action::Aerial] == (ActionAvailability{NotInBuild, true})); // The Flowing Halberd.
        QVERIFY(actions[Action::Defensive] == (ActionAvailability{NotInBuild, false}));

        battle.theirs().statuses[Status::Asleep] = 1;
        QVERIFY(actionsAvailable(battle.setup, battle.state, Side::Second)[Action::Melee] ==
                (ActionAvailability{Hindered, false}));
    }

    void offBalanceByEffectHasFollowUpsAndWaysOut() {
        const SampleBattle battle({sampleGuiredaro(), sampleTortoice()}, {sampleRazor()});
        const auto open = openings(battle, "Rest", "Hamstring");
        QCOMPARE(open.size(), 1U);
        QCOMPARE(openingText(battle.naming, open.front()), "Guiredaro is Off-Balance");
        std::vector<int> damages;
        for (const FollowUp& followUp : followUpsOf(battle.setup, open.front()).attacks)
            damages.push_back(followUp.unguarded.strike.damage);
        QCOMPARE(damages, (std::vector{2 * 81, 2 * 12, 2 * 22}));
        QCOMPARE(waysOut(battle, open.front()),
                 (QStringList{"Bear Hug | 30 Eidos | 162 | 12 Melee counters it | 44",
                              "Meteor Drop | 50 Eidos | 0 Aerial counters it | 30 | 0 Aerial counters it",
                              "Cinder Wall | 20 Aether | 80 Defensive counters it | 0 Defensive counters it "
                              "| 22 Defensive counters it",
                              "Switch to Tortoice | the turn | 125 Defensive stance | 0 Defensive stance | "
                              "35 Defensive stance"}));
    }

    void offBalanceByLuckLeavesOnlyWhatIsAffordable() {
        const SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        const auto open = openings(battle, "Bear Hug", "Rest");
        QCOMPARE(open.size(), 1U);
        QCOMPARE(openingText(battle.naming, open.front()), "Razor is Off-Balance by luck (1 in 16)");
        const std::vector<FollowUp> attacks = followUpsOf(battle.setup, open.front()).attacks;
        QCOMPARE(attacks[0].unguarded.strike.damage, 288);
        QVERIFY(attacks[0].unguarded.knocksOut);
        QCOMPARE(attacks[1].choice.hindrance, Hindrance::CannotPay); // 40 Eidos are left.
        QVERIFY(openings(battle, "Rest", "Rest").empty());
    }

    void aKnockThatIsPassedOnOpensWhoeverEndsUpWithIt() {
        // Snap comes first, and Bear Hug then transfers whatever it did to Guiredaro.
        const SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        const auto open = openings(battle, "Bear Hug", "Snap");
        QCOMPARE(open.size(), 1U);
        QCOMPARE(open.front().victim, Side::Second);
    }

    void jugglingDoublesOnlyAerialAttacks() {
        const SampleBattle battle({sampleMember("Lodetail", {"MagLev", "Rail Leap"})}, {sampleGuiredaro()});
        const auto open = openings(battle, "MagLev", "Rest");
        QCOMPARE(open.size(), 2U);
        QCOMPARE(openingText(battle.naming, open[0]), "Guiredaro is Juggled");
        QCOMPARE(openingText(battle.naming, open[1]),
                 "Guiredaro is Juggled and Off-Balance by luck (1 in 16)");
        const std::vector<FollowUp> attacks = followUpsOf(battle.setup, open[0]).attacks;
        QCOMPARE(attacks[0].unguarded.strike.damage, 21);     // 35 * 105 / 85 = 43, halved.
        QCOMPARE(attacks[1].unguarded.strike.damage, 2 * 31); // 75 * 85 / 100 = 63, halved.
    }

    void goingFirstIsAWayOutOnlyIfItStopsTheHit() {
        SampleBattle battle({sampleMember("Razor", {"Snap"})}, {sampleMember("Guiredaro", {"Bear Hug"})});
        battle.mine().statuses[Status::OffBalance] = 1;
        QCOMPARE(waysOut(battle, {Side::First, false, battle.state}), QStringList());
        battle.theirs().hp[0] = 22;
        QCOMPARE(waysOut(battle, {Side::First, false, battle.state}),
                 QStringList("Snap | 25 Eidos | 0 goes first: attacker knocked out first"));
    }

    void aTiedWayOutNeedsTheToss() {
        const Member razor = sampleMember("Razor", {"Snap"});
        SampleBattle battle({razor, sampleGuiredaro()}, {razor});
        battle.mine().statuses[Status::OffBalance] = 1;
        battle.mine().stages[Stat::EidosAttack] = 1;
        battle.theirs().hp[0] = 1;
        QCOMPARE(waysOut(battle, {Side::First, false, battle.state}),
                 (QStringList{"Snap | 25 Eidos | 0 if it wins the toss: attacker knocked out first",
                              "Switch to Guiredaro | the turn and its raised stats | 22 an ordinary hit"}));
    }
};

TENSAI_SUITE(OutlookTest)

} // namespace tensai::test

#include "outlook_test.moc"
