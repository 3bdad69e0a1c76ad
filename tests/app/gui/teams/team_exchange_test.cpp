#include "app/core/files.h"
#include "model/formats/team_code.h"
#include "model/formats/team_text.h"
#include "tests/app/gui/teams/teams_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QTest>

namespace tensai::test {

class TeamExchangeTest : public QObject {
    Q_OBJECT

    static std::vector<Team> teamsIn(const QString& text) { return readTeams(*samplePack(), text).teams; }

private slots:
    void aPastedTeamIsShownFirstAndNeverOverwrites() {
        const TeamsDriver driver;
        const TeamId first = driver.addEmberWall();
        driver.paste(readData("team.txt") + "\n=== Idea ===\nRazor\n");
        QTRY_COMPARE(driver.rowsOf("importTeams"), (QStringList{"Ember Wall", "Idea"}));
        driver.screenshot("import");
        QCOMPARE(driver.context().teams.teams().size(), 1U);
        driver.enter("Friends");
        QCOMPARE(driver.rowsOf("teamList"),
                 (QStringList{"Friends/Idea", "Friends/Ember Wall", "Ember Wall"}));
        driver.undo();
        QCOMPARE(driver.rowsOf("teamList"), QStringList{"Ember Wall"});
        QCOMPARE(driver.current().id, first);
    }

    void aCodeInChatIsRecognised() {
        const TeamsDriver driver;
        driver.addEmberWall();
        const QString code = driver.textOf("teamCode");
        driver.click("pickerSearch");
        driver.paste("try this: `" + code + "`");
        QTRY_VERIFY(driver.find("importAdd")->isEnabled());
        driver.click("importAdd");
        QCOMPARE(driver.textOf("teamName"), "Imported team");
        QCOMPARE(driver.textOf("teamCode"), code);
    }

    void showsTheReadersNotesAndAddsNothingOnCancel() {
        const TeamsDriver driver;
        const QString chat = readData("same-team/chat-code-fence.txt");
        driver.paste(chat);
        QTRY_VERIFY(driver.lookFor("importRemarks") != nullptr);
        QCOMPARE(driver.textOf("importRemarks"), readTeams(*samplePack(), chat).notes.join('\n'));
        driver.click("importCancel");
        QVERIFY(driver.context().teams.teams().empty());
    }

    void anErrorCanBeMendedInPlace() {
        const TeamsDriver driver;
        driver.click("importTeamsButton");
        QVERIFY(!driver.find("importAdd")->isEnabled());
        driver.paste("Guiredaro\n- Bear Hu");
        QTRY_VERIFY(driver.lookFor("importRemarks") != nullptr);
        QVERIFY(driver.textOf("importRemarks").contains("Did you mean “Bear Hug”?"));
        QVERIFY(!driver.find("importAdd")->isEnabled());
        driver.screenshot("import-error");
        driver.type("g");
        QTRY_VERIFY(driver.find("importAdd")->isEnabled());
        driver.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(driver.textOf("teamMove1Field"), "Bear Hug");
    }

    void importsAFileTooLongToShow() {
        const TeamsDriver driver;
        writeFile(driver.file("many.txt"), readData("team.txt").repeated(600));
        driver.click("importTeamsButton");
        driver.click("importOpen");
        driver.chooseFile(driver.file("many.txt"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.textOf("importAdd"), "Add 600 teams", 60'000);
        QCOMPARE(driver.textOf("importText"), "");
        driver.click("importAdd");
        QCOMPARE(driver.textOf("teamCount"), "600 teams");
    }

    void exportsToTheClipboard() {
        const TeamsDriver driver;
        driver.addEmberWall("A");
        const Team older = driver.current().team;
        driver.addEmberWall("B");
        const Team team = driver.current().team;
        driver.trigger("exportCode");
        QCOMPARE(clipboardText(), writeTeamCode(*samplePack(), team));
        driver.trigger("exportText");
        QCOMPARE(teamsIn(clipboardText()), std::vector{team});
        driver.trigger("exportAll");
        QTRY_COMPARE(teamsIn(clipboardText()), (std::vector{older, team}));
        driver.clickRow("teamList", "A");
        driver.press(QKeySequence::Copy);
        QCOMPARE(teamsIn(clipboardText()), std::vector{older});
    }

    void exportsToFiles() {
        const TeamsDriver driver;
        driver.addEmberWall("A");
        driver.addEmberWall("B");
        const auto saved = [&](const QString& action) {
            driver.trigger(action);
            if (!QTest::qWaitFor([&] { return driver.lookFor("fileNameEdit") != nullptr; }))
                return QString();
            driver.chooseFile(driver.file(action + ".txt"));
            return readTextFile(driver.file(action + ".txt"));
        };
        QCOMPARE(saved("saveCode").trimmed(), driver.textOf("teamCode"));
        QCOMPARE(teamsIn(saved("saveText")), std::vector{driver.current().team});
        QCOMPARE(teamsIn(saved("saveAll")).size(), 2U);
    }

    void theCardIsAPictureOfThisTeam() {
        const TeamsDriver driver;
        driver.addEmberWall();
        driver.trigger("savePicture");
        driver.chooseFile(driver.file("card"));
        driver.trigger("exportPicture");
        QImage card = QGuiApplication::clipboard()->image();
        card.setDevicePixelRatio(1);
        QVERIFY(card.width() > 1000);
        QCOMPARE(QImage(driver.file("card.png")), card);

        driver.click("teamWeaponField");
        driver.enter("decoy");
        driver.trigger("exportPicture");
        QVERIFY(QGuiApplication::clipboard()->image() != card);
    }
};

TENSAI_SUITE(TeamExchangeTest)

} // namespace tensai::test

#include "team_exchange_test.moc"
