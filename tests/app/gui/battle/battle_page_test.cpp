#include "app/core/files.h"
#include "app/gui/battle/lead_graph.h"
#include "app/gui/widgets/gliding_bar.h"
#include "app/gui/widgets/log_view.h"
#include "app/gui/widgets/wheel_view.h"
#include "calc/rules/outcomes.h"
#include "model/members.h"
#include "tests/app/gui/battle/battle_driver.h"
#include "tests/support/battle_fixtures.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtWidgets>

using namespace tensai;
using namespace tensai::test;

class BattlePageTest : public QObject {
    Q_OBJECT

    static bool everyTurnWasPreviewed(const Battle& battle) {
        for (std::size_t round = 1; round < battle.lastMoment(); ++round) {
            const Outcomes outcomes = outcomesOf(battle.setup(), battle.moments()[round].state,
                                                 battle.record().rounds[round].commands);
            if (std::ranges::find(outcomes, battle.moments()[round + 1].state, &Outcome::after) ==
                outcomes.end())
                return false;
        }
        return true;
    }

    /// The second team shares no creature, move or item with the first.
    static BattleRecord strangers(BattleMode mode) {
        const std::vector<Member> all = emberWall().members;
        return newBattleRecord(mode, *samplePack(),
                               {{Team{"Left", {all[1], all[5]}}, Team{"Right", {all[0], all[2], all[4]}}}});
    }

    static void enter(const BattleDriver& driver, const QString& list, const QString& command) {
        auto* commands = driver.find<QListWidget>(list);
        driver.click(*commands,
                     commands->indexFromItem(commands->findItems(command, Qt::MatchStartsWith).front()));
    }

private slots:
    void aNewcomerSparsInTwoClicksAndPlaysToTheEnd() {
        const BattleDriver driver(BattleDriver::Content::Starter);
        driver.photograph("battle-lobby");
        driver.find<QLineEdit>("seed")->setText("11");
        driver.click("startBattle");
        QVERIFY(driver.textOf("battleTerms").contains("knows only what you have shown"));
        driver.photograph("battle-leads");
        while (!driver.battle().isOver()) {
            if (driver.battle().lastMoment() == 5)
                driver.photograph("battle-turn");
            QVERIFY(driver.chooseFirstCommand());
            driver.awaitCommandsOrEnd();
        }
        QVERIFY(everyTurnWasPreviewed(driver.battle()));
        QVERIFY(driver.textOf("battleResult").startsWith("You "));
        if (qEnvironmentVariableIsSet("TENSAI_SCREENSHOTS"))
            QTRY_VERIFY_WITH_TIMEOUT(driver.find<QListWidget>("turningPoints")->count() > 0, 300'000);
        driver.photograph("battle-review");
        driver.click("allBattles");
        driver.photograph("battle-list");
    }

    void twoPlayersShareAScreenToTheEnd() {
        const BattleDriver driver;
        driver.click("screenMode");
        driver.find<QLineEdit>("firstPlayer")->setText("<b>Ann & co</b>");
        driver.click("startBattle");
        QCOMPARE(driver.textOf("battleNotice"), "Pass the screen to <b>Ann & co</b>");
        while (!driver.battle().isOver()) {
            QVERIFY(!driver.chooseFirstCommand());
            driver.click("takeScreen");
            QVERIFY(driver.chooseFirstCommand());
        }
        QVERIFY(everyTurnWasPreviewed(driver.battle()));
    }

    void aRefereePlaysToTheEndSetsLuckAndCopiesTheLog() {
        const BattleDriver driver;
        driver.openRecord(mirrorBattle(BattleMode::Referee, {{"switch 6", "switch 6"}}));
        QVERIFY(!driver.find("refereePlay")->isEnabled());
        enter(driver, "firstCommands", "Spout");
        enter(driver, "secondCommands", "Spout");
        driver.find<QComboBox>("speedTie")->setCurrentIndex(2);
        driver.find<QComboBox>("firstKnocks")->setCurrentIndex(2);
        driver.find<QComboBox>("secondKnocks")->setCurrentIndex(1);
        driver.click("refereePlay");
        driver.photograph("battle-referee");
        QVERIFY(driver.battle().record().rounds.back().luck == Luck({Side::Second, {{true, false}}}));
        driver.click("copyRound");
        QVERIFY(clipboardText().startsWith("[Turn 1]\nBrinefin (Player 2) goes first"));
        QVERIFY(!clipboardText().contains("Razor"));

        while (!driver.battle().isOver()) {
            for (const char* name : {"firstCommands", "secondCommands"}) {
                auto* list = driver.find<QListWidget>(name);
                int row = 0;
                while (!list->item(row)->flags().testFlag(Qt::ItemIsEnabled))
                    ++row;
                driver.click(*list, list->model()->index(row, 0));
            }
            driver.click("refereePlay");
        }
        QVERIFY(everyTurnWasPreviewed(driver.battle()));
    }

    void twoWindowsPlayOverChatToTheEnd() {
        BattleDriver a;
        BattleDriver b;
        a.click("chatMode");
        a.click("startBattle");
        const QString invitation = clipboardText();
        a.paste(invitation);
        QVERIFY(a.dismissMessage().contains("changed nothing"));
        b.showPage("teams");
        b.paste(invitation);
        b.photograph("battle-invited");
        b.click("startBattle");
        b.photograph("battle-teams");

        for (BattleDriver* reader = &a; !b.session().hasBegun() || !b.battle().isOver();
             reader = reader == &a ? &b : &a) {
            reader->paste("Look: " + clipboardText());
            reader->chooseFirstCommand();
            if (reader->session().record().chat->messages.size() / 2 == 3) {
                reader->photograph("battle-chat");
                const QString sent = clipboardText();
                QGuiApplication::clipboard()->clear();
                reader->restart();
                reader->showPage("battle");
                reader->click("openBattle");
                QVERIFY(!reader->chooseFirstCommand());
                reader->click("copyMessage");
                QCOMPARE(clipboardText(), sent);
            }
        }
        QVERIFY(a.battle().isOver());
        QVERIFY(a.battle().record().rounds == b.battle().record().rounds);
        QVERIFY(everyTurnWasPreviewed(b.battle()));
    }

    void nothingHiddenIsInAnyWidgetOrCopy() {
        const BattleDriver driver;
        driver.openRecord(strangers(BattleMode::SharedScreen));
        const auto leaks = [&](const QStringList& secrets) {
            driver.click("copyRound");
            const QString all = driver.everyText() + clipboardText();
            return QStringList(secrets).removeIf([&](const QString& secret) { return all.contains(secret); });
        };
        const QStringList left{"Brinefin", "Spout", "Kitchen Knife", "Rations"};
        const QStringList right{"Razor", "Lodetail", "Guillotail", "Halberd", "Oaken Rod"};
        QGuiApplication::clipboard()->clear();
        QCOMPARE(leaks(left + right + QStringList{"Tortoice", "Bruno"}), 0);
        driver.click("takeScreen");
        QCOMPARE(leaks(left), left.size()); // The search does find what is there.
        QCOMPARE(leaks(right), 0);
        driver.click("command switch 1");
        QCOMPARE(leaks(left + right + QStringList{"Tortoice"}), 0);
        driver.click("takeScreen");
        QCOMPARE(leaks(left + QStringList{"Tortoice"}), 0);
        driver.click("command switch 1");

        // What the second player sees does not depend on what the first chose.
        QStringList seen;
        for (const char* command : {"command move 1", "command switch 2"}) {
            driver.click("allBattles");
            driver.click("openBattle");
            driver.click("takeScreen");
            driver.click(command);
            driver.photograph("battle-handover");
            const QString between = driver.everyText();
            driver.click("takeScreen");
            seen << between + driver.everyText();
        }
        QCOMPARE(seen[0], seen[1]);

        driver.click("command move 1");
        driver.click("takeScreen");
        driver.click("secondMember2");
        QCOMPARE(leaks(right + QStringList{"Stone Club is", "Boost", "Eidos Attack of"}), 0);
        driver.click("replayBack");
        QVERIFY(driver.lookFor("leadGraph") == nullptr);
        QCOMPARE(leaks({"Razor", "Lodetail", "Guillotail"}), 0);
        QVERIFY(!driver.find("exportReplay")->isEnabled());

        driver.click("backToBattle");
        std::optional<Position> taken;
        connect(&driver.context().navigator, &gui::Navigator::requested, this,
                [&](const gui::Request& request) {
                    taken = std::get<gui::request::Calculate>(request).calculation.position;
                });
        driver.click("openInCalculator");
        QCOMPARE(taken.value()[Side::Second].members.size(), 1U);
        QVERIFY(taken.value()[Side::Second].onField().member.build == Build({.moves = {MoveId{2}}}));
    }

    void theWindowReadsTheSameWhateverIsHidden() {
        const BattleDriver driver;
        BattleRecord record = strangers(BattleMode::Sparring);
        for (const auto& [first, second] : Script{{"switch 1", "switch 1"}, {"move 3", "move 1"}})
            record.rounds.push_back({commandsNamed(first, second)});
        record.pack = samplePack();
        const auto allThatIsShown = [&] {
            driver.openRecord(record);
            driver.click("copyRound");
            const QString texts = driver.everyText() + clipboardText();
            driver.click("allBattles");
            return texts;
        };
        const QString before = allThatIsShown();
        std::vector<Member>& members = record.teams[Side::Second].members;
        members[0].build = {
            SignId{1}, SignId{3}, {MoveId{2}, MoveId{4}, MoveId{5}}, WeaponId{6}, TrinketId{4}};
        members[1] = record.teams[Side::First].members[0];
        members[2] = emberWall().members[3];
        QCOMPARE(allThatIsShown(), before);
        record.openSheets = true;
        QVERIFY(allThatIsShown().contains("Panacea  Supplementary"));
    }

    void commandsSayWhyNotAndWorkByKeys() {
        const BattleDriver driver;
        BattleRecord record = mirrorBattle(BattleMode::SharedScreen, {{"switch 3", "switch 4"}});
        record.openSheets = true;
        driver.openRecord(record);
        QVERIFY(driver.window().findChild<gui::WheelView*>("battleActionWheel")->isReversed());
        driver.find<QTabWidget>("battleTabs")->setCurrentIndex(1);
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_3);
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_R);
        QVERIFY(driver.battle().record().rounds.back().commands == commandsNamed("move 3", "rest"));
        const auto* hp = driver.find<gui::GlidingBar>("secondHp");
        QCOMPARE(hp->value(), driver.battle().now().state[Side::Second].hp[3]);
        QTRY_COMPARE(hp->shownValue(), hp->value());
        driver.press(Qt::Key_Return);
        driver.photograph("battle-locked");
        QVERIFY(!driver.find("command move 1")->isEnabled());
        QVERIFY(driver.textOf("command move 1").contains("Locked into Snap"));
        driver.trigger("command trade trinket 1");
        QVERIFY(driver.lookFor("takeScreen") != nullptr);
    }

    void aBattleIsReviewedBranchedExportedAndOpenedElsewhere() {
        const BattleDriver driver;
        BattleRecord record = strangers(BattleMode::Sparring);
        for (const auto& [first, second] :
             Script{{"switch 2", "switch 1"}, {"rest", "move 1"}, {"move 1", "rest"}})
            record.rounds.push_back({commandsNamed(first, second)});
        driver.openRecord(record);
        driver.click("concede");
        driver.agree();
        QCOMPARE(driver.textOf("battleResult"), "You lose: you conceded.");
        auto* slips = driver.find<QListWidget>("turningPoints");
        QTRY_VERIFY_WITH_TIMEOUT(slips->count() > 0, 120'000);
        QCOMPARE(driver.find<gui::LeadGraph>("leadGraph")->values().back(), -1.0);
        const QString log = driver.find<QTextEdit>("battleLog")->toPlainText();
        driver.click(*slips,
                     slips->indexFromItem(slips->findItems("you chose Rest", Qt::MatchContains).front()));
        QCOMPARE(driver.textOf("battleRound"), "Turn 1 of 100");
        QVERIFY(!driver.textOf("battleLog").contains("Spout"));
        driver.click("replayEnd");
        QCOMPARE(driver.find<QTextEdit>("battleLog")->toPlainText(), log);

        driver.click("exportReplay");
        driver.chooseFile(driver.file("out.json"));
        driver.click("replayBack");
        driver.trigger("branch 2 easy");
        QCOMPARE(driver.battle().lastMoment(), 2U);
        QCOMPARE(driver.textOf("firstName"), "Bruno");

        const BattleDriver other(BattleDriver::Content::Starter);
        other.showPage("teams");
        other.paste(readTextFile(driver.file("out.json")));
        other.click("replayEnd");
        QVERIFY(other.battle().record().rounds == record.rounds);
        QCOMPARE(other.textOf("battleResult"), "Player 2 wins: Player 1 conceded.");
    }

    void aDeletedBattleComesBackWithUndo() {
        const BattleDriver driver;
        const BattleRecord record = mirrorBattle(BattleMode::Referee, {{"switch 1", "switch 2"}});
        driver.openRecord(record);
        driver.click("allBattles");
        driver.click("deleteBattle");
        QVERIFY(driver.lookFor("battleList") == nullptr);
        driver.trigger("undo");
        driver.click("openBattle");
        QVERIFY(driver.session().record() == record);
    }

    void aLongLogIsWrittenBetweenOtherEvents() {
        const BattleDriver driver;
        Script script(31, {"rest", "rest"});
        script.front() = {"switch 1", "switch 1"};
        driver.openRecord(mirrorBattle(BattleMode::Referee, script));
        const auto* log = driver.find<gui::LogView>("battleLog");
        QTRY_COMPARE(log->sectionCount(), script.size());
        const QString whole = log->toPlainText();

        auto* slider = driver.find<QSlider>("replaySlider");
        slider->setValue(0);
        slider->setValue(slider->maximum());
        QCOMPARE(log->sectionCount(), 0U);
        slider->setValue(2);
        driver.settle();
        QCOMPARE(log->sectionCount(), 2U);
        slider->setValue(slider->maximum());
        QTRY_COMPARE(log->toPlainText(), whole);
    }

    void aRepeatedPressNeitherPlaysNorShowsTheNextPlayersCommands() {
        const BattleDriver driver;
        driver.openRecord(mirrorBattle(BattleMode::SharedScreen, {{"switch 1", "switch 1"}}));
        for (const char* name : {"takeScreen", "command rest"}) {
            QWidget* button = driver.find(name);
            const QPoint middle = button->rect().center();
            QMouseEvent again(QEvent::MouseButtonDblClick, middle, button->mapToGlobal(middle),
                              Qt::LeftButton, Qt::LeftButton, {});
            QCoreApplication::sendEvent(button, &again);
            QTest::mouseRelease(button, Qt::LeftButton);
            QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
            QCoreApplication::sendEvent(button, &held);
            QCOMPARE(driver.lookFor(name), button);

            button->setFocus();
            driver.press(Qt::Key_Return);
            QVERIFY(driver.lookFor(name) == nullptr);
        }
    }

    void deletingABattleKeepsThePlaceInTheList() {
        const BattleDriver driver;
        for (int count = 0; count < 4; ++count) {
            driver.openRecord(mirrorBattle(BattleMode::Referee));
            driver.click("allBattles");
        }
        auto* list = driver.find<QTreeView>("battleList");
        list->setCurrentIndex(list->model()->index(2, 0));
        for (const int row : {2, 1}) {
            driver.click("deleteBattle");
            QCOMPARE(list->currentIndex().row(), row);
        }
    }

    void theSearchForALegalTeamGivesUpEarly() {
        const BattleDriver driver;
        const auto suggested = [&](const std::vector<Team>& teams) {
            driver.showPage("teams");
            driver.context().teams.undoStack().undo();
            driver.context().navigator.setCurrentTeam(driver.addTeams(teams).front());
            driver.showPage("battle");
            return driver.find("firstTeam")->accessibleName();
        };
        Team twins = emberWall();
        twins.members[1] = twins.members[0];
        twins.name = "Twins";
        QCOMPARE(suggested({twins, emberWall()}), "Ember Wall");
        std::vector<Team> many(200, twins);
        many.push_back(emberWall());
        QCOMPARE(suggested(many), "A surprise team");
    }

    void anInvitationLapsesWithThePack() {
        const BattleDriver driver;
        driver.paste(lastMessageOf(freshInvitation(driver.workspace().pack(), emberWall())));
        QVERIFY(driver.textOf("battleTermsNote").contains("your packs match"));
        Rules rules = driver.context().pack().rules();
        --rules.turnLimit;
        driver.workspace().setHouseRules(rules);
        QVERIFY(!driver.textOf("battleTermsNote").contains("your packs match"));
    }

    void aTurnPlayedInAnotherWindowIsTakenIn() {
        const BattleDriver driver;
        driver.openRecord(mirrorBattle(BattleMode::Referee));
        Workspace elsewhere(driver.file("library.sqlite"));
        BattleSession(elsewhere.library(), driver.session().id()).play(commandsNamed("switch 2", "switch 3"));
        driver.workspace().refresh();
        QCOMPARE(driver.textOf("secondName"), "Razor");
    }
};

TENSAI_SUITE(BattlePageTest)
#include "battle_page_test.moc"
