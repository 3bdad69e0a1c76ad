#include "model/formats/team_code.h"
#include "model/starter.h"
#include "tests/app/gui/calculator/calculator_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtWidgets>

namespace tensai::test {

class CalculatorSidesTest : public QObject {
    Q_OBJECT

    static QString teamShown(const WindowDriver& user, const QString& button) {
        return user.find<QAbstractButton>(button)->text();
    }

    static TeamId chooseSavedTeam(const CalculatorDriver& user) {
        const TeamId id = user.addTeams({{"Bears", {sampleGuiredaro(), sampleTortoice()}}}).front();
        user.click("myTeam");
        user.type("bears");
        user.press(Qt::Key_Return);
        return id;
    }

    static void pick(const CalculatorDriver& user, const QString& button, const QString& typed) {
        user.click(button);
        user.type(typed);
        user.press(Qt::Key_Return);
    }

private slots:
    void theFirstStartShowsTwoReadyMadeTeamsAndATurn() {
        const WindowDriver user;
        user.showPage("calculator");
        QCOMPARE(teamShown(user, "myTeam"), starterTeams()[0].name);
        QCOMPARE(teamShown(user, "theirTeam"), starterTeams()[1].name);
        QVERIFY(user.find<QTreeWidget>("story")->topLevelItemCount() > 2);
        QVERIFY(!user.find("resetConditions")->isEnabled());
    }

    void sixAgainstSixFitsTheWindow_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("small") << QSize(1280, 720);
        QTest::newRow("large") << QSize(1920, 1080);
    }

    void sixAgainstSixFitsTheWindow() {
        QFETCH(QSize, size);
        const WindowDriver user;
        user.showPage("calculator");
        user.window().resize(size);
        user.settle();
        QCOMPARE(user.window().size(), size);
        for (const QScrollBar* bar : user.find("calculator")->findChildren<QScrollBar*>())
            QVERIFY2(!bar->isVisible() || user.find("story")->isAncestorOf(bar),
                     qPrintable(bar->parent()->parent()->metaObject()->className()));
    }

    void everyControlHasItsNames() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        user.clickTab("I have a read");
        user.click("myConditions");
        for (QWidget* widget : user.page().findChildren<QWidget*>()) {
            const bool partOfAnother = widget->objectName().startsWith("qt_") ||
                                       widget->window()->inherits("QComboBoxPrivateContainer") ||
                                       widget->inherits("QTableCornerButton") ||
                                       widget->parent()->inherits("QTabBar");
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || partOfAnother)
                continue;
            QVERIFY2(!widget->objectName().isEmpty(), widget->metaObject()->className());
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     qPrintable(widget->objectName()));
        }
    }

    void oneClickChangesTheActiveMemberOrSwapsSides() {
        const CalculatorDriver user({sampleGuiredaro(), sampleTortoice()}, {sampleRazor()});
        user.click("myMember2");
        QCOMPARE(user.commands(Side::First), (QStringList{"Hailstone", "Rest", "Switch to Guiredaro"}));
        user.click("swapSides");
        QCOMPARE(user.commands(Side::Second), (QStringList{"Hailstone", "Rest", "Switch to Guiredaro"}));
        user.press(QKeySequence::Undo);
        user.press(QKeySequence::Undo);
        QCOMPARE(user.commands(Side::First).front(), "Bear Hug");
    }

    void everyConditionCanBeSetIsShownAndIsReset() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor(), sampleTortoice()});
        user.typeInto("theirHp", 250);
        user.typeInto("theirAether", 15);
        QTest::mouseClick(user.find("theirEidosBar"), Qt::LeftButton, {}, {1, 3});
        user.click("theirConditions");
        user.click("off_balance");
        user.click("aflame");
        user.typeInto("poisonedNumber", 3);
        user.typeInto("eidos_defenseStage", -4);
        user.typeInto("decoy", 40);
        user.chooseItem("lock", "Snap");
        user.screenshot("calculator-conditions");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.text("theirConditionSummary"),
                 "Off-Balance (this turn) · Aflame (4 turns) · Poisoned (3/16 a turn) · "
                 "Eidos Defense -4 · Decoy (40 HP) · Locked into Snap");
        QCOMPARE(user.party(Side::Second).onField().condition.hp, 250);
        // 60 * 115 / 47 = 146, doubled for the element and again for Off-Balance.
        QVERIFY(user.aboutCell("Bear Hug", "Rest").contains("584 to the decoy"));
        user.screenshot("calculator-hindered");

        user.click("theirMember2");
        QCOMPARE(user.text("theirConditionSummary"),
                 "Razor: 15 Aether, 0 Eidos, Aflame (4 turns), Poisoned (1/16 a turn)");
        user.click("resetConditions");
        QCOMPARE(user.text("theirConditionSummary"), "");
        QVERIFY(user.party(Side::Second).members ==
                samplePosition({}, {sampleRazor(), sampleTortoice()})[Side::Second].members);
    }

    void typingANumberIsOneUndoStep() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        user.typeInto("myHp", 123);
        user.press(QKeySequence::Undo);
        QCOMPARE(user.find<QSpinBox>("myHp")->value(), 360);
    }

    void aBuildReachesItsSavedTeamOnlyWhenSavedBack() {
        const CalculatorDriver user({sampleRazor()}, {sampleRazor()});
        const TeamId id = chooseSavedTeam(user);
        const auto saved = [&] { return user.context().teams.find(id)->team.members; };
        pick(user, "myTrinketField", "fire amulet");
        QVERIFY(user.aboutCell("Bear Hug", "Rest").contains("deals 172 (57%)")); // 144 at 120%.
        QCOMPARE(teamShown(user, "myTeam"), "Bears (edited)");
        QVERIFY(saved() == (std::vector{sampleGuiredaro(), sampleTortoice()}));

        user.clickMenuItem("myMenu", "mySaveBuild");
        QVERIFY(saved() == (std::vector{sampleGuiredaro("Fire Amulet"), sampleTortoice()}));
        QCOMPARE(teamShown(user, "myTeam"), "Bears");
    }

    void aSideCanBecomeANewTeam() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        user.clickMenuItem("theirMenu", "theirSaveTeam");
        QVERIFY(user.context().teams.teams().rbegin()->second.team ==
                (Team{"From the calculator", {sampleRazor()}}));
        user.clickMenuItem("theirMenu", "theirShowTeam");
        QVERIFY(user.lookFor("teams") != nullptr);
    }

    void theWholeBuildUnfolds() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        user.click("theirUnfold");
        user.screenshot("calculator-unfolded");
        pick(user, "theirWeaponField", "stone club");
        QVERIFY(user.commands(Side::Second).contains("Stone Club"));
    }

    void creaturesArePickedOnTheSpot() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor(), sampleTortoice()});
        user.clickMenuItem("theirMenu", "theirPickCreature");
        user.type("brinefin");
        user.press(Qt::Key_Return);
        QCOMPARE(user.party(Side::Second).members.size(), 1U);
        pick(user, "theirMember2", "firefly");
        QVERIFY(user.commands(Side::Second).contains("Switch to Brinefin"));
        user.clickMenuItem("theirMenu", "theirKeepActive");
        QCOMPARE(user.commands(Side::Second).back(), "Rest");
        QVERIFY(user.commands(Side::Second).contains("Burn Up"));

        user.click("theirMember1");
        user.press(Qt::Key_Delete);
        QCOMPARE(user.notice(), "A side needs at least one creature.");
    }

    void aPastedCodeGoesToTheSideThatIsAskedFor() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        const QString code = writeTeamCode(*samplePack(), {{}, {sampleTortoice()}});
        user.paste("try this: " + code);
        user.click("pasteAsTheirs");
        QCOMPARE(user.commands(Side::Second).front(), "Hailstone");
        QCOMPARE(user.commands(Side::First).front(), "Bear Hug");
        user.clickMenuItem("myMenu", "myPasteTeam");
        QCOMPARE(user.commands(Side::First).front(), "Hailstone");
        QVERIFY(user.context().teams.teams().empty());
    }

    void aBadPasteChangesNothing() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        user.paste(writeTeamCode(*samplePack(), {}));
        QVERIFY(user.dismissMessage().contains("no members"));
        QGuiApplication::clipboard()->setText("Guiredero\n- Bear Hug");
        user.clickMenuItem("theirMenu", "theirPasteTeam");
        QVERIFY(user.dismissMessage().contains("Guiredaro"));
        QCOMPARE(user.commands(Side::Second).front(), "Guillotail");
    }

    void anotherPageOpensATeamHere() {
        const CalculatorDriver user({sampleRazor()}, {sampleRazor()});
        const TeamId id = user.addTeams({{"Bears", {sampleGuiredaro(), sampleTortoice()}}}).front();
        user.showPage("teams");
        user.context().navigator.go(gui::request::CalculateWithTeam{id, 1});
        QCOMPARE(user.commands(Side::First).front(), "Hailstone");
    }

    void aCopiedCalculationOpensInAnotherWindow() {
        QString copied;
        {
            const CalculatorDriver sender({sampleGuiredaro()}, {sampleRazor()});
            sender.typeInto("theirHp", 150);
            sender.clickCell("Bear Hug", "Hamstring");
            sender.click("copyCalculation");
            copied = clipboardText();
        }
        const CalculatorDriver receiver({sampleTortoice()}, {sampleTortoice()});
        receiver.paste("look: `" + copied + '`');
        QVERIFY(receiver.story().contains("Razor uses Hamstring."));
        QVERIFY(receiver.story().contains("Razor loses 150 HP (50%)."));
    }

    void aRestartFindsEverythingAsItWas() {
        CalculatorDriver user({sampleRazor()}, {sampleRazor()});
        chooseSavedTeam(user);
        user.typeInto("theirHp", 99);
        user.click("trades");
        user.chooseItem("depth", "2 turns ahead");
        user.clickCell("Cinder Wall", "Snap");
        const gui::Worksheet before = user.page().document().sheet();
        user.restart();
        QVERIFY(user.page().document().sheet() == before);
        QVERIFY(user.story().contains("Guiredaro uses Cinder Wall."));
        QVERIFY(user.find<QCheckBox>("trades")->isChecked());
        QCOMPARE(user.find<QComboBox>("depth")->currentText(), "2 turns ahead");
    }

    void aPackWithoutCreaturesSaysSo() {
        const CalculatorDriver user({sampleGuiredaro()}, {sampleRazor()});
        const PackId sample = user.workspace().packId();
        user.workspace().importPack(Pack({.name = "Nothing", .family = "Nothing"}));
        user.settle();
        QCOMPARE(user.text("noCreatures"), "This pack has no creatures to calculate with.");
        user.workspace().choosePack(sample);
        user.settle();
        QCOMPARE(user.commands(Side::Second).front(), "Guillotail");
    }
};

TENSAI_SUITE(CalculatorSidesTest)

} // namespace tensai::test

#include "calculator_sides_test.moc"
