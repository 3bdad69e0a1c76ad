#include "calc/explain/conditions.h"
#include "calc/explain/phrases.h"
#include "calc/explain/story.h"
#include "calc/explain/summary.h"
#include "calc/rules/commands.h"
#include "tests/calc/preview/sample_battle.h"
#include "tests/support/random_teams.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class StoryTest : public QObject {
    Q_OBJECT

    static std::vector<Step> steps(const SampleBattle& battle, const QString& my, const QString& their,
                                   Luck luck = {}) {
        return tellTurn(battle.naming, battle.state, battle.commands(my, their), luck);
    }

    static QStringList texts(const std::vector<Step>& steps) {
        QStringList all;
        for (const Step& step : steps)
            all << step.text;
        return all;
    }

    static QStringList texts(const std::vector<Detail>& details) {
        QStringList all;
        for (const Detail& detail : details)
            all << detailText(detail);
        return all;
    }

    static Step firstDamage(const std::vector<Step>& steps) {
        return *std::ranges::find(steps, StepKind::Damage, &Step::kind);
    }

private slots:
    void aTurnIsToldInOrder() {
        QCOMPARE(texts(steps(SampleBattle({sampleGuiredaro()}, {sampleRazor()}), "Bear Hug", "Hamstring")),
                 (QStringList{"Razor goes first: it is faster.", "Razor uses Hamstring.",
                              "Melee blunts Ranged: half damage.", "Guiredaro loses 6 HP (1%).",
                              "The guard stops the added effects of Hamstring.", "Guiredaro uses Bear Hug.",
                              "Melee beats Ranged: +10% damage.", "Razor loses 158 HP (52%).",
                              "Razor is now Grappled: it cannot switch for 3 turns, counting this one.",
                              "Guiredaro recovers to 50 Aether and 40 Eidos.",
                              "Razor recovers to 35 Aether and 50 Eidos."}));
    }

    void damageIsTracedToEachSource() {
        Member bear = sampleGuiredaro("Fire Amulet");
        bear.build.sign = samplePack()->signs.find(QString("Eidos Fire"))->id;
        SampleBattle battle({bear}, {sampleRazor()});
        battle.mine().stages[Stat::EidosAttack] = 1;
        battle.theirs().stages[Stat::EidosDefense] = 2;
        battle.theirs().statuses[Status::OffBalance] = 1;
        const Step hit = firstDamage(steps(battle, "Bear Hug", "Rest"));
        QCOMPARE(texts(hit.details),
                 (QStringList{
                     "Power 60 × attack 165 ÷ defense 95 = 104", "Fire is strong against Metal × 200% = 208",
                     "Melee meets no guard × 100% = 208", "The attacker's boost (Fire Amulet) × 120% = 249",
                     "The target is Off-Balance, so raised defense does not count × 200% = 498"}));
        const Detail& attack = hit.details.front().parts.front();
        QCOMPARE(detailText(attack), "Eidos Attack of Guiredaro = 165");
        QCOMPARE(texts(attack.parts),
                 (QStringList{"base 115", "sign (Eidos Fire) × 115%", "stage +1 × 5/4"}));
        QVERIFY(hit.details[3].source == (Source{SourceKind::Trinket, Side::First, 0, "Fire Amulet"}));
        QCOMPARE(hit.text, "Razor loses 300 HP (100%).");
    }

    void aReversalIsAnnouncedAndTraced() {
        const SampleBattle battle({sampleGuiredaro()}, {sampleTortoice(), sampleRazor("Primordial Switch")});
        const std::vector<Step> told = steps(battle, "Bear Hug", "Switch to Razor");
        QCOMPARE(texts(told).first(2),
                 (QStringList{"Tortoice switches out for Razor.", "Razor turns the element wheel around."}));
        QCOMPARE(detailText(firstDamage(told).details[1]),
                 "Fire is weak against Metal on the reversed wheel (Primordial Switch) × 50% = 36");
    }

    void aBlockAndAKnockout() {
        QCOMPARE(texts(steps(SampleBattle({sampleGuiredaro()}, {sampleRazor()}), "Meteor Drop", "Snap")),
                 (QStringList{"Razor goes first: its move has the higher priority.", "Razor uses Snap.",
                              "Aerial blocks Melee, so Guiredaro takes nothing.",
                              "Guiredaro uses Meteor Drop.", "Aerial overwhelms Melee: +25% damage.",
                              "Razor loses 300 HP (100%).", "Razor is knocked out."}));
    }

    void luckIsToldOnlyWhenItFalls() {
        const SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        const QString knocked = "By bad luck Razor is now Off-Balance: next turn it takes 200% damage.";
        QVERIFY(!texts(steps(battle, "Bear Hug", "Rest")).contains(knocked));
        QVERIFY(
            texts(steps(battle, "Bear Hug", "Rest", {.knocksOffBalance = {true, false}})).contains(knocked));
    }

    void namesTellLikeCreaturesApart() {
        Member nicknamed = sampleGuiredaro();
        nicknamed.nickname = "%2 <b>";
        const SampleBattle battle({sampleRazor(), sampleTortoice(), sampleTortoice(), nicknamed},
                                  {sampleRazor()});
        QCOMPARE(battle.naming.creature(Side::First, 0), "Razor (yours)");
        QCOMPARE(battle.naming.creature(Side::Second, 0), "Razor (theirs)");
        QCOMPARE(battle.naming.command(battle.state, Side::First, Command::switchTo(2)),
                 "Switch to Tortoice 3");
        QCOMPARE(steps(battle, "Switch to %2 <b>", "Rest").front().text,
                 "Razor (yours) switches out for %2 <b>.");
    }

    void oneSentenceForChat() {
        const SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        QCOMPARE(cellSummary(battle.naming, battle.state, battle.cell("Bear Hug", "Hamstring")),
                 "Guiredaro [Bear Hug] against Razor [Hamstring]: Razor deals 6 (1%) at half damage; "
                 "Guiredaro deals 158 (52%) at +10% damage; Razor gets Grappled.");
        QCOMPARE(cellSummary(battle.naming, battle.state, battle.cell("Rest", "Rest")),
                 "Guiredaro [Rest] against Razor [Rest]: nobody is hurt.");

        SampleBattle tied({sampleRazor()}, {sampleRazor()});
        tied.mine().hp[0] = tied.theirs().hp[0] = 10;
        QCOMPARE(
            cellSummary(tied.naming, tied.state, tied.cell("Snap", "Snap")),
            "Razor (yours) [Snap] against Razor (theirs) [Snap]: a speed tie, so either Razor (yours) deals "
            "47 (15%); Razor (theirs) is knocked out first, or Razor (theirs) deals 47 (15%); Razor (yours) "
            "is knocked out first.");
    }

    void percentagesNeverPromiseTooMuch() {
        QCOMPARE(percentText(299, 300), "99%");
        QCOMPARE(percentText(1, 300), "<1%");
        QCOMPARE(percentText(0, 300), "0%");
    }

    void conditionsAreSpeltOut() {
        Party party = samplePosition({sampleGuiredaro(), sampleRazor(), sampleTortoice()}, {})[Side::First];
        Condition& active = party.onField().condition;
        active.statuses[Status::OffBalance] = 1;
        active.statuses[Status::Aflame] = 3;
        active.stages[Stat::Speed] = -1;
        active.decoy = 40;
        active.locked = Slot::Move1;
        party.members[1].condition.bars[Essence::Eidos] = 20;
        party.members[1].condition.statuses[Status::Poisoned] = 1;
        QCOMPARE(conditionPhrases(*samplePack(), party.onField()),
                 (QStringList{"Off-Balance (this turn)", "Aflame (3 turns)", "Speed -1", "Decoy (40 HP)",
                              "Locked into Bear Hug"}));
        QCOMPARE(benchPhrases(*samplePack(), party), QStringList("Razor: 20 Eidos, Poisoned (1/16 a turn)"));
    }

    void anyTurnCanBeToldWithoutNamingATrinket() {
        QTest::failOnWarning(QRegularExpression(".*"));
        static const QRegularExpression unfilled("%\\d");
        Random random(3);
        const PackPtr pack = dataPack("conformance/plain.pack.json");
        for (int round = 0; round < 1500; ++round) {
            const Setup setup(*pack, randomPosition(random, *pack));
            if (isOver(setup.start()))
                continue;
            Commands commands;
            for (const Side side : every<Side>) {
                const CommandSet legal = legalCommands(setup, setup.start(), side);
                commands[side] =
                    legal[static_cast<int>(random() % std::min(legal.size(), round % 2 == 0 ? 4 : 24))];
            }
            const std::vector<Step> told = tellTurn(Naming(setup), setup.start(), commands, {});
            QVERIFY(!told.empty());
            for (const Step& step : told) {
                QVERIFY2(!step.text.contains(unfilled) && step.text.endsWith('.'), qPrintable(step.text));
                QVERIFY(step.kind != StepKind::Damage || !step.details.empty());
                for (const Trinket& trinket : pack->trinkets)
                    QVERIFY2(!step.text.contains(trinket.name), qPrintable(step.text));
            }
        }
    }
};

TENSAI_SUITE(StoryTest)

} // namespace tensai::test

#include "story_test.moc"
