#include "app/gui/calculator/cell_tokens.h"
#include "app/gui/widgets/wheel_view.h"
#include "tests/app/gui/calculator/calculator_driver.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtWidgets>

namespace tensai::test {

class CalculatorTurnTest : public QObject {
    Q_OBJECT

    /// The words of the chosen cell as it is painted when there is room, a line at a time.
    static QStringList paintedCell(const CalculatorDriver& user) {
        const gui::CalculationDocument& document = user.page().document();
        QStringList lines;
        for (const gui::TokenLine& line :
             gui::tokensOf(*document.cell(), document.pack()->rules(), gui::Brevity::Words)) {
            QStringList words;
            for (const gui::Token& token : line)
                words << token.text;
            lines << words.join(' ').simplified();
        }
        return lines;
    }

    static int hpOf(const CalculatorDriver& user, Side side) {
        return user.party(side).onField().condition.hp;
    }

private slots:
    void aClickedCellIsToldDownToItsSources() {
        const CalculatorDriver user({sampleGuiredaro("Fire Amulet")}, {sampleRazor()});
        user.clickCell("Bear Hug", "Hamstring");
        QCOMPARE(paintedCell(user), (QStringList{"deal 189 63% Grappled", "take 6 1% half"})); // 158 at 120%.
        auto* story = user.find<QTreeWidget>("story");
        user.click(*story, story->model()->index(user.story().indexOf("Razor loses 189 HP (63%)."), 0));
        QCOMPARE(user.story(true).sliced(8, 6),
                 (QStringList{
                     "Power 60 × attack 115 ÷ defense 95 = 72", "Eidos Attack of Guiredaro = 115: base 115",
                     "Eidos Defense of Razor = 95: base 95", "Fire is strong against Metal × 200% = 144",
                     "Melee beats Ranged × 110% = 158", "The attacker's boost (Fire Amulet) × 120% = 189"}));
        QVERIFY(user.text("repetition").contains("Razor is knocked out in 2 turns"));
        QCOMPARE(user.find("theirHealthAfter")->accessibleName(), "HP of Razor: 300 → 111 (37%)");

        user.click("copyTurn");
        QVERIFY(
            clipboardText().startsWith("Guiredaro [Bear Hug] against Razor [Hamstring]: Razor deals 6 (1%)"));
        user.clickCell("Bear Hug", "Rest");
        QVERIFY(user.story(true).contains("Melee meets no guard × 100% = 144"));
    }

    void theKeyboardWalksTheGridAndSkipsWhatCannotBeUsed() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        user.typeInto("myEidos", 30);
        QVERIFY(user.aboutCommand(Side::First, "Meteor Drop")
                    .contains("needs 50 Eidos, has 30: ready next turn"));
        user.clickCell("Bear Hug", "Guillotail");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Right);
        QVERIFY(user.story().contains("Guiredaro uses Cinder Wall.") &&
                user.story().contains("Razor uses Hamstring."));
        user.press(Qt::ALT | Qt::Key_3);
        QVERIFY(user.lookFor("forecast") != nullptr);
        user.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(hpOf(user, Side::Second), 300 - 75); // 30 * 70 / 70, doubled, then 125%.
    }

    void aMarginChangesOnlyItsOwnSide() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        user.clickCell("Cinder Wall", "Guillotail");
        auto* margin = user.find<QHeaderView>("theirCommands");
        QTest::mouseClick(margin->viewport(), Qt::LeftButton, {},
                          {margin->sectionViewportPosition(2) + 9, 9});
        QVERIFY(user.story().contains("Guiredaro uses Cinder Wall.") &&
                user.story().contains("Razor uses Snap."));
    }

    void tradesAreShownOnRequestAndResetGivesItemsBack() {
        const CalculatorDriver user({sampleGuiredaro("Fire Amulet"), sampleTortoice()}, {sampleRazor()});
        QCOMPARE(user.commands(Side::First).back(), "Switch to Tortoice");
        user.click("trades");
        user.clickCell("Trade trinkets with Tortoice", "Rest");
        user.click("playTurn");
        QVERIFY(user.party(Side::First).onField().member == sampleGuiredaro());
        user.click("resetConditions");
        QVERIFY(user.party(Side::First).onField().member == sampleGuiredaro("Fire Amulet"));
    }

    void aSpeedTieShowsAndPlaysEitherOrder() {
        const CalculatorDriver user({sampleRazor()}, {sampleRazor()});
        user.typeInto("myHp", 171);
        user.typeInto("theirHp", 171);
        user.clickCell("Guillotail", "Guillotail");
        QCOMPARE(paintedCell(user), (QStringList{"deal 171 57% or 0 KO?", "take 171 57% or 0 KO?"}));
        QVERIFY(user.story().contains("Razor (theirs) is knocked out."));
        user.click("tieWinnerTheirs");
        QVERIFY(user.story().contains("Razor (yours) is knocked out."));
        user.screenshot("calculator-tie");
        user.click("playTurn");
        QCOMPARE(hpOf(user, Side::First), 0);
    }

    void theOffBalanceChanceCanBePlayed() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        user.clickCell("Bear Hug", "Rest");
        QVERIFY(user.lookFor("knockMine") == nullptr);
        user.click("knockTheirs");
        user.click("playTurn");
        QCOMPARE(user.text("theirConditionSummary"), "Off-Balance (this turn) · Grappled (2 turns)");
        QCOMPARE(paintedCell(user), QStringList("deal 288 96% KO"));
    }

    void aBattleIsPlayedToItsEndAndUndone() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor(), sampleTortoice()});
        user.clickCell("Meteor Drop", "Snap");
        user.click("playTurn");
        QCOMPARE(user.commands(Side::First), QStringList("Wait"));
        QCOMPARE(user.story(), QStringList("Tortoice takes the field."));
        user.screenshot("calculator-replacing");
        user.clickTab("Pairings");
        QVERIFY(user.text("detailMessage").startsWith("Nobody attacks until"));

        user.click("playTurn");
        user.typeInto("theirHp", 1);
        user.clickCell("Cinder Wall", "Rest");
        user.click("playTurn");
        user.waitForAdvice();
        QCOMPARE(user.text("standing"), "You have won");
        QVERIFY(user.lookFor("grid") == nullptr && !user.find("playTurn")->isEnabled());
        user.screenshot("calculator-over");
        for (int step = 0; step < 4; ++step)
            user.press(QKeySequence::Undo);
        QCOMPARE(hpOf(user, Side::Second), 300);
        user.clickTab("This turn");
        QVERIFY(user.story().contains("Guiredaro uses Meteor Drop."));
    }

    void everyPairingOfAnyMove() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleMember("Razor", {"Snap"})});
        user.clickCell("Bear Hug", "Rest");
        user.clickTab("Pairings");
        QCOMPARE(user.rows("pairings").front(),
                 "Bear Hug Melee | 144 (48%) full | 144 (48%) full | 158 (52%) +10% | "
                 "180 (60%) +25% | none blocked | 72 (24%) half");
        QCOMPARE(user.find<gui::WheelView>("actionWheel")->caption(),
                 "Melee beats Ranged and overwhelms Magical");
        user.click("attackerTheirs");
        QCOMPARE(user.rows("pairings").size(), 1);
        user.click("wholePool");
        QCOMPARE(user.rows("pairings").size(), 3);
        QCOMPARE(user.find<gui::WheelView>("elementWheel")->caption(), "Metal beats Ice, Wood and Air");
    }

    void aTrinketReversesItsWheel() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor("Reversal Charm")});
        user.clickCell("Bear Hug", "Rest");
        user.clickTab("Pairings");
        auto* actions = user.find<gui::WheelView>("actionWheel");
        QCOMPARE(actions->caption(), "Reversed: Melee beats Defensive and overwhelms Aerial");
        QVERIFY(!user.find<gui::WheelView>("elementWheel")->isReversed());
        actions->setFocus();
        user.press(Qt::Key_Right);
        QCOMPARE(actions->caption(), "Reversed: Ranged beats Melee and overwhelms Defensive");
    }

    void essenceIsForecastAndRulesOutActionTypes() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        user.clickTab("Essence");
        user.typeInto("myEidos", 20);
        user.typeInto("theirAether", 10);
        QCOMPARE(user.rows("readiness"), (QStringList{"Bear Hug | 30 Eidos | next turn | next turn",
                                                      "Meteor Drop | 50 Eidos | next turn | in 2 turns",
                                                      "Cinder Wall | 20 Aether | now | now"}));
        auto* moves = user.find<QTableView>("readiness");
        user.click(*moves, moves->model()->index(1, 0));
        QVERIFY(user.find("forecast")
                    ->accessibleDescription()
                    .startsWith(
                        "50 Aether, 20 Eidos: Rest; 50 Aether, 50 Eidos: Use; 50 Aether, 20 Eidos: Rest"));
        QCOMPARE(user.rows("opposingActions"),
                 (QStringList{"Melee | Yes", "Ranged | Not with any build", "Magical | Not in this build",
                              "Aerial | Not in this build", "Defensive | Not with any build"}));
        user.click("payerTheirs");
        QCOMPARE(user.rows("readiness")[1], "Hamstring | 35 Aether | next turn | in 2 turns");
    }

    void followUpsListEachWayOutWithItsCost() {
        const CalculatorDriver user({sampleGuiredaro(), sampleTortoice()}, {sampleRazor()});
        user.clickTab("Follow-ups");
        user.clickCell("Rest", "Rest");
        QVERIFY(user.text("detailMessage").startsWith("This turn cannot leave anybody Off-Balance"));
        user.clickCell("Rest", "Hamstring");
        const QStringList rows = user.rows("followUps");
        QCOMPARE(rows.front(), "Nothing that guards |  | 162 (45%) | 24 (6%) | 44 (12%)");
        QCOMPARE(rows[2],
                 "Meteor Drop | 50 Eidos | none · Aerial counters it | 30 (8%) | none · Aerial counters it");
        QVERIFY(rows.back().startsWith("Switch to Tortoice | the turn | 125 (31%) · Defensive stance"));
        QTRY_VERIFY_WITH_TIMEOUT(user.text("followUpMixes").startsWith("Your best mix then:"), 60'000);
        user.screenshot("calculator-follow-ups");
    }

    void jugglingAndLuckAreOpeningsOfTheirOwn() {
        const CalculatorDriver user({sampleMember("Lodetail", {"MagLev", "Rail Leap"})}, {sampleGuiredaro()});

        user.clickCell("MagLev", "Rest");
        user.clickTab("Follow-ups");
        QCOMPARE(user.rows("followUps").front(), "Nothing that guards |  | 21 (5%) | 62 (17%)");
        user.chooseItem("opening", "Guiredaro is Juggled and Off-Balance by luck (1 in 16)");
        QCOMPARE(user.rows("followUps").front(), "Nothing that guards |  | 42 (11%) | 124 (34%)");
    }
};

TENSAI_SUITE(CalculatorTurnTest)

} // namespace tensai::test

#include "calculator_turn_test.moc"
