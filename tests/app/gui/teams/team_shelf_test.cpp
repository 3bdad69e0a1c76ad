#include "app/gui/builder/popups.h"
#include "tests/app/gui/teams/teams_driver.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QTest>
#include <QTreeView>

namespace tensai::test {

class TeamShelfTest : public QObject {
    Q_OBJECT

private slots:
    void explainsAnEmptyLibraryAndTeamsOfOtherPacks() {
        const TeamsDriver driver;
        QVERIFY(driver.lookFor("noTeams") != nullptr);
        QVERIFY(driver.textOf("hiddenTeams").startsWith("4 teams belong to other packs."));
        QVERIFY(!driver.context().navigator.currentTeam());
        driver.screenshot("teams-empty");

        const auto packs = driver.workspace().packs();
        driver.workspace().choosePack(std::ranges::find(packs, true, &PackSummary::isStarter)->id);
        QCOMPARE(driver.textOf("teamCount"), "4 teams");
        QCOMPARE(driver.textOf("teamName"), driver.current().team.name);
        QVERIFY(driver.lookFor("noTeams") == nullptr);
        QVERIFY(driver.lookFor("hiddenTeams") == nullptr);
    }

    void newAndDuplicatedTeamsGetNamesOfTheirOwn() {
        const TeamsDriver driver;
        driver.addEmberWall({}, "Ladder");
        const Team original = driver.current().team;
        driver.click("duplicateTeamButton");
        QCOMPARE(driver.current().team.members, original.members);
        driver.click("newTeam");
        driver.click("newTeam");
        QCOMPARE(driver.rowsOf("teamList"),
                 (QStringList{"Ladder/Ember Wall copy", "Ladder/Ember Wall", "New team 2", "New team"}));
        QCOMPARE(driver.textOf("teamName"), "New team 2");
    }

    void deletingMovesToTheNeighbourAndCanBeUndone() {
        const TeamsDriver driver;
        for (const char* name : {"A", "B", "C"})
            driver.addEmberWall(name);
        driver.clickRow("teamList", "B");
        const TeamId deleted = driver.current().id;
        const QString text = driver.currentAsText();
        driver.press(QKeySequence::Delete);
        QCOMPARE(driver.textOf("teamName"), "A");
        QVERIFY(driver.notice().contains("Ctrl+Z"));
        driver.undo();
        QCOMPARE(driver.current().id, deleted);
        QCOMPARE(driver.currentAsText(), text);

        driver.press(QKeySequence::SelectAll);
        driver.click("deleteTeamButton");
        QVERIFY(driver.lookFor("noTeams") != nullptr);
        QVERIFY(!driver.context().navigator.currentTeam());
        driver.undo();
        QCOMPARE(driver.rowsOf("teamList"), (QStringList{"C", "B", "A"}));
        QCOMPARE(driver.textOf("teamName"), "C");
    }

    void foldersAreMadeFilledRenamedAndRemoved() {
        TeamsDriver driver;
        driver.addEmberWall("A");
        driver.addEmberWall("B");
        driver.click("newFolderButton");
        driver.enter("R&D");
        driver.chooseFromMenu("A", "moveToR&D");
        QCOMPARE(driver.rowsOf("teamList"), (QStringList{"R&D/B", "R&D/A"}));
        driver.chooseFromMenu("R&D", "renameFolder");
        driver.enter(" Ladder ");
        driver.chooseFromMenu("B", "moveTo");
        driver.restart();
        QCOMPARE(driver.rowsOf("teamList"), (QStringList{"Ladder/A", "B"}));
        driver.chooseFromMenu("Ladder", "removeFolder");
        QCOMPARE(driver.rowsOf("teamList"), (QStringList{"B", "A"}));
    }

    void aDropMovesTeamsIntoAndOutOfAFolder() {
        const TeamsDriver driver;
        driver.addEmberWall("A", "Ladder");
        driver.addEmberWall("B");
        QAbstractItemModel* model = driver.find<QTreeView>("teamList")->model();
        const auto drop = [&](const QString& team, const QModelIndex& target) {
            const std::unique_ptr<QMimeData> data(model->mimeData({driver.rowNamed("teamList", team)}));
            model->dropMimeData(data.get(), Qt::MoveAction, -1, -1, target);
            driver.settle();
        };
        drop("B", driver.rowNamed("teamList", "Ladder"));
        drop("A", {});
        QCOMPARE(driver.rowsOf("teamList"), (QStringList{"Ladder/B", "A"}));
    }

    void searchesInsideTeamsAndClosedFolders() {
        const TeamsDriver driver;
        driver.addEmberWall({}, "Ladder");
        driver.click("newTeam");
        driver.enter("firefly");
        const auto* list = driver.find<QTreeView>("teamList");
        const QAbstractItemModelTester tester(list->model());
        driver.clickRow("teamList", "Ladder");
        QVERIFY(!list->isExpanded(driver.rowNamed("teamList", "Ladder")));

        driver.press(QKeySequence::Find);
        driver.type("razor panacea");
        QCOMPARE(driver.rowsOf("teamList"), QStringList{"Ladder/Ember Wall"});
        QCOMPARE(driver.textOf("teamCount"), "1 of 2");
        QVERIFY(list->isExpanded(driver.rowNamed("teamList", "Ladder")));
        QCOMPARE(driver.textOf("teamName"), "New team");
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.textOf("teamCount"), "2 teams");
        QVERIFY(!list->isExpanded(driver.rowNamed("teamList", "Ladder")));
    }

    void remembersTheChosenTeamWhicheverPageOpensFirst() {
        TeamsDriver driver;
        const TeamId chosen = driver.addEmberWall("A");
        driver.addEmberWall("B");
        driver.clickRow("teamList", "A");
        driver.showPage("calculator");
        driver.restart();
        QCOMPARE(driver.context().navigator.currentTeam(), chosen);
        driver.showPage("teams");
        QCOMPARE(driver.textOf("teamName"), "A");
    }

    void theChooserFindsATeamThatHasMembers() {
        const TeamsDriver driver;
        const TeamId wanted = driver.addEmberWall("Frost", "Ladder");
        driver.addEmberWall();
        driver.click("newTeam");
        std::optional<TeamId> chosen;
        gui::popUpTeamChooser(*driver.find("newTeam"), driver.context().teams,
                              [&](TeamId id) { chosen = id; });
        QCOMPARE(driver.rowsOf("teamChooserList"), (QStringList{"Ladder/Frost", "Ember Wall"}));
        driver.screenshot("team-chooser");
        driver.enter("frost");
        QCOMPARE(chosen, wanted);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void thePopUpPickerCallsBackOnlyWithAChoice() {
        const TeamsDriver driver;
        std::vector<Member> picked;
        const auto popUp = [&](const QString& typed) {
            gui::popUpPicker(
                *driver.find("newTeam"), {driver.workspace().pack()}, BuildField::Creature,
                [&](const Member& member) { picked.push_back(member); }, typed);
        };
        popUp({});
        driver.press(Qt::Key_Escape);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        popUp("r");
        driver.enter("az");
        QCOMPARE(picked.size(), 1U);
        QCOMPARE(picked.front().creature, driver.context().pack().creatures.find("Razor")->id);
    }
};

TENSAI_SUITE(TeamShelfTest)

} // namespace tensai::test

#include "team_shelf_test.moc"
