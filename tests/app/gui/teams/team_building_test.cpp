#include "model/formats/team_code.h"
#include "tests/app/gui/teams/teams_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTreeView>

namespace tensai::test {

class TeamBuildingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewcomerBuildsASixByKeyboardAndFindsItAfterARestart() {
        TeamsDriver driver;
        driver.click("firstTeam");
        QVERIFY(driver.textOf("pickerHeading").startsWith("Choose your first creature"));
        for (const char* typed :
             {"guir", "eidos fire", "aether wood", "bear", "kindle", "zodiac", "stone", "fire am"})
            driver.enter(typed);
        QCOMPARE(driver.currentAsText().trimmed(),
                 "=== New team ===\n\nGuiredaro @ Fire Amulet\nSign: Eidos Fire\n"
                 "Inner Sign: Aether Wood\nWeapon: Stone Club\n- Bear Hug\n- Kindle\n- Zodiac");
        QCOMPARE(driver.textOf("teamStanding"), "Unfinished");

        for (const char* creature : {"torto", "priority", "airborne", "lode", "water"}) {
            driver.enter(creature);
            for (int kept = 0; kept < 7; ++kept)
                driver.press(Qt::Key_Return);
        }
        QCOMPARE(driver.creatures(), "Guiredaro Tortoice Razor Cockatrees Lodetail Brinefin");
        QCOMPARE(driver.textOf("teamStanding"), "Legal");
        driver.press(Qt::Key_F2);
        driver.type("My <b>six</b>");
        driver.click("copyCode");
        const Team built = driver.current().team;
        QCOMPARE(readTeamCode(*samplePack(), clipboardText()).members, built.members);

        driver.restart();
        QCOMPARE(driver.current().team, built);
        QCOMPARE(driver.textOf("teamName"), "My <b>six</b>");
        QCOMPARE(driver.textOf("teamCode"), clipboardText());
    }

    void showsWhatAChoiceWouldChangeBeforeItIsMade() {
        TeamsDriver driver;
        driver.addEmberWall();
        const Team before = driver.current().team;
        driver.click("teamTrinketField");
        driver.type("curse");
        QVERIFY(driver.textOf("pickerDetails").contains("Speed 66 → 99"));
        QCOMPARE(driver.current().team, before);
        driver.clickRow("pickerTable", "Curse of Speed");
        driver.click("teamMember1");
        QVERIFY(driver.textOf("teamStats")
                    .contains("Speed 99: base 70, -4 from its sign, +33 from its passive or trinket"));
        driver.click("teamMove3Field");
        QVERIFY(driver.textOf("pickerDetails").contains("it is Wood and draws on Aether"));
    }

    void enterChoosesNothingWhenNothingIsFound() {
        TeamsDriver driver;
        driver.addEmberWall();
        const Team before = driver.current().team;
        driver.find("teamWeaponField")->setFocus();
        driver.type("z");
        driver.enter("zz");
        QCOMPARE(driver.textOf("pickerSearch"), "zzz");
        QCOMPARE(driver.current().team, before);
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.rowsOf("pickerTable").size(), 8);
        driver.enter("none");
        QVERIFY(!driver.current().team.members[0].build.weapon);
    }

    void sortsByColumnWithClicksOrKeys() {
        TeamsDriver driver;
        driver.click("newTeam");
        QHeaderView* header = driver.find<QTreeView>("pickerTable")->header();
        constexpr int speed = 7;
        const QPoint title(header->sectionViewportPosition(speed) + header->sectionSize(speed) / 2, 8);
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, title);
        QCOMPARE(driver.rowsOf("pickerTable").join(' '),
                 "Firefly Lodetail Razor Cockatrees Brinefin Guiredaro Tortoice");
        driver.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(driver.rowsOf("pickerTable").front(), "Tortoice");
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.creatures(), "Guiredaro");
    }

    void aDoubleClickChoosesOnce() {
        TeamsDriver driver;
        driver.addEmberWall();
        driver.click("teamSignField");
        const auto* table = driver.find<QTreeView>("pickerTable");
        const QPoint row = table->visualRect(driver.rowNamed("pickerTable", "Aether Fire")).center();
        QTest::mouseDClick(driver.window().windowHandle(), Qt::LeftButton, {},
                           table->viewport()->mapTo(&driver.window(), row));
        QVERIFY(driver.currentAsText().contains("Sign: Aether Fire\nInner Sign: Aether Wood"));
    }

    void reordersMembersByDraggingAndByKeys() {
        TeamsDriver driver;
        driver.addEmberWall();
        QWidget* first = driver.find("teamMember1");
        const QPoint third = driver.find("teamMember3")->geometry().center();
        QTest::mousePress(first, Qt::LeftButton);
        QTest::mouseMove(first, third);
        QTest::mouseRelease(first, Qt::LeftButton, {}, third);
        QCOMPARE(driver.creatures(), "Tortoice Razor Guiredaro Cockatrees Lodetail Brinefin");
        QCOMPARE(driver.textOf("nickname"), "Bruno");
        driver.press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(driver.creatures(), "Tortoice Razor Cockatrees Guiredaro Lodetail Brinefin");
        driver.press(Qt::Key_Left);
        QCOMPARE(driver.textOf("teamCreatureField"), "Cockatrees");
        driver.undo();
        driver.undo();
        QVERIFY(driver.creatures().startsWith("Guiredaro Tortoice Razor"));
    }

    void removesAMemberAndUndoShowsItAgain() {
        TeamsDriver driver;
        driver.addEmberWall();
        driver.click("teamMember3");
        driver.click("removeMember");
        driver.click("teamMember1");
        driver.press(QKeySequence::Delete);
        QCOMPARE(driver.creatures(), "Tortoice Cockatrees Lodetail Brinefin");
        QCOMPARE(driver.textOf("problem1"), "The team needs 2 more members.");
        driver.undo();
        driver.undo();
        QCOMPARE(driver.textOf("teamCreatureField"), "Razor");
        QCOMPARE(driver.textOf("teamStanding"), "Legal");
    }

    void typingANameIsOneStepOfUndo() {
        TeamsDriver driver;
        driver.addEmberWall();
        driver.click("teamMember2");
        driver.click("nickname");
        driver.type("Old  & Slow");
        QCOMPARE(driver.textOf("nickname"), "Old  & Slow");
        QCOMPARE(driver.current().team.members[1].nickname, "Old & Slow");
        driver.undo();
        QCOMPARE(driver.textOf("nickname"), "");
        QCOMPARE(driver.current().team.members[1].nickname, "");
    }

    void undoGoesToTheTeamMemberAndFieldThatItChanges() {
        TeamsDriver driver;
        const TeamId edited = driver.addEmberWall();
        driver.addEmberWall("Other");
        driver.clickRow("teamList", "Ember Wall");
        driver.click("teamMember4");
        driver.click("teamWeaponField");
        driver.enter("decoy");
        driver.click("teamSearch");
        driver.enter("other");
        QCOMPARE(driver.textOf("teamName"), "Other");
        driver.undo();
        QCOMPARE(driver.current().id, edited);
        QCOMPARE(driver.textOf("teamSearch"), "");
        QCOMPARE(driver.textOf("teamWeaponField"), "Panacea");
        QVERIFY(driver.textOf("pickerHeading").startsWith("Choose a weapon"));
    }

    void aProblemLeadsToItsMember() {
        TeamsDriver driver;
        driver.addEmberWall();
        driver.click("teamMember3");
        driver.click("teamMove1Field");
        driver.enter("none");
        driver.click("teamMember1");
        QCOMPARE(driver.textOf("problem1"), "Razor needs one more move.");
        driver.click("problem1");
        driver.enter("zodiac");
        QVERIFY(driver.currentAsText().contains("- Hamstring\n- Snap\n- Zodiac"));
        QCOMPARE(driver.textOf("teamStanding"), "Legal");
        QVERIFY(driver.textOf("problem1").contains("signature move, Guillotail"));

        driver.click("teamCreatureField");
        driver.enter("guiredaro");
        QCOMPARE(driver.textOf("teamStanding"), "Not legal");
    }

    void theGlanceFollowsEveryEdit() {
        TeamsDriver driver;
        driver.click("newTeam");
        driver.enter("firefly");
        QVERIFY(driver.textOf("teamGlance").contains("Threatened by Air, Water and Earth."));
        QVERIFY(driver.textOf("teamGlance").contains("Only Aether: Firefly."));
        driver.click("teamTrinketField");
        driver.enter("primordial");
        QVERIFY(driver.textOf("teamGlance").contains("Threatened by Metal, Ice and Wood."));
    }

    void followsHouseRules() {
        TeamsDriver driver;
        driver.addEmberWall();
        Rules rules;
        rules.innerSigns = false;
        driver.workspace().setHouseRules(rules);
        QCOMPARE(driver.textOf("teamStanding"), "Not legal");
        driver.click("teamInnerSignField");
        driver.enter("none");
        QCOMPARE(driver.textOf("teamStanding"), "Legal");
        QVERIFY(driver.lookFor("teamInnerSignField") == nullptr);
    }

    void opensTheCalculatorAndIsOpenedOnAMember() {
        TeamsDriver driver;
        const TeamId id = driver.addEmberWall();
        driver.addEmberWall("Other");
        driver.context().navigator.go(gui::request::ShowTeam{id, 2});
        QCOMPARE(driver.textOf("teamCreatureField"), "Razor");
        std::optional<gui::request::CalculateWithTeam> asked;
        connect(
            &driver.context().navigator, &gui::Navigator::requested, this,
            [&](const gui::Request& request) { asked = std::get<gui::request::CalculateWithTeam>(request); });
        driver.click("openInCalculator");
        QCOMPARE(asked.value().team, id);
        QCOMPARE(asked->active, 2);
        QVERIFY(driver.lookFor("calculator") != nullptr);
    }

    void fitsTheSmallestWindowAndNamesItsControls() {
        const WindowDriver driver;
        QCOMPARE(driver.window().size(), QSize(1280, 720));
        for (const QWidget* widget : driver.find("teams")->findChildren<QWidget*>()) {
            const auto* area = qobject_cast<const QScrollArea*>(widget);
            QVERIFY(area == nullptr || area->verticalScrollBar()->maximum() == 0);
            if (!widget->isVisible() || widget->focusPolicy() == Qt::NoFocus)
                continue;
            QVERIFY2(!widget->objectName().isEmpty(), widget->metaObject()->className());
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            QVERIFY2(!widget->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()),
                     qPrintable(widget->objectName()));
        }
        driver.screenshot("teams");
    }
};

TENSAI_SUITE(TeamBuildingTest)

} // namespace tensai::test

#include "team_building_test.moc"
