#include "app/core/analysis_text.h"
#include "app/core/duel_tables.h"
#include "app/core/files.h"
#include "app/core/member_lists.h"
#include "app/gui/widgets/data_grid.h"
#include "app/gui/widgets/job.h"
#include "calc/analysis/score.h"
#include "calc/explain/advice.h"
#include "model/formats/csv.h"
#include "model/legality.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QtTest>
#include <QtWidgets>

using namespace tensai;
using namespace tensai::gui;
using namespace tensai::test;

class MatchupsPageTest : public QObject {
    Q_OBJECT

    const std::vector<Member> roster_ = rosterOf(*samplePack());
    std::unique_ptr<WindowDriver> ui_;
    TeamId id_{};

    const Team& team() const { return ui_->context().teams.find(id_)->team; }
    QString text(const QString& label) const { return ui_->find<QLabel>(label)->text(); }

    bool isWorking() const {
        return std::ranges::any_of(QApplication::allWidgets(), [](const QWidget* widget) {
            return widget->inherits("QProgressBar") && widget->isVisible();
        });
    }

    DataGrid& finished(const QString& name) const {
        if (!QTest::qWaitFor([&] { return !isWorking(); }, 120'000))
            qFatal("The work did not end");
        return *ui_->find<DataGrid>(name + "Table");
    }

    void showTab(const QString& name) const {
        auto* tabs = ui_->find<QTabWidget>("matchupsTabs");
        tabs->setCurrentWidget(tabs->findChild<QWidget*>(name + "Tab"));
        ui_->settle();
    }

    void chooseTeam(const QString& name) const {
        ui_->type(name);
        ui_->press(Qt::Key_Return);
    }

    static const DataCell& cell(DataGrid& grid, int row, int column) {
        return grid.rows().cellAt(grid.rows().index(row, column));
    }

    double valueOf(const Member& member, const Member& opponent, int depth = 1) const {
        return Duels(samplePack(), {.depth = depth}).value(member, opponent);
    }

private slots:
    void init() {
        ui_ = std::make_unique<WindowDriver>(samplePack());
        Team mine{"Mine", {roster_[0], roster_[3]}};
        mine.members[0].nickname = "=1+1 <b>&";
        id_ = ui_->addTeams({{"Rivals", {roster_[2], roster_[6]}}, mine}).back();
        ui_->context().navigator.setCurrentTeam(id_);
        ui_->showPage("matchups");
        ui_->find<QSpinBox>("matchupsDepth")->setValue(1);
    }

    void cleanup() { ui_.reset(); }

    void aCellOpensItsDuelWithTheSameNumber() {
        ui_->find<QSpinBox>("matchupsDepth")->setValue(2);
        DataGrid& map = finished("heatMap");
        QCOMPARE(map.rows().rowCount(), 7);
        map.setFocus();
        map.setCurrentIndex(map.rows().index(0, 2));
        ui_->press(Qt::Key_Space);
        for (int row = 1; row < 7; ++row)
            QVERIFY(cell(map, row - 1, 2).number <= cell(map, row, 2).number);
        const Member& worst = roster_[map.rows().sourceRow(0)];
        const QString shown = cell(map, 0, 2).text;
        QCOMPARE(shown, valueText(valueOf(roster_[3], worst, 2)));
        ui_->press(Qt::Key_Return);
        const auto calculatorShowsIt = [&] {
            return std::ranges::any_of(
                ui_->find("calculator")->findChildren<QWidget*>(), [&](const QWidget* widget) {
                    return (widget->property("text").toString() + widget->accessibleDescription())
                        .contains(shown);
                });
        };
        QTRY_VERIFY_WITH_TIMEOUT(calculatorShowsIt(), 60'000);
    }

    void anEditNeverLeavesAStaleNumber() {
        DataGrid& map = finished("heatMap");
        Team edited = team();
        edited.members[1] = roster_[5];
        ui_->context().teams.edit(id_, edited, "Edit");
        QCOMPARE(map.rows().rowCount(), 0);
        QCOMPARE(cell(finished("heatMap"), 6, 2).number, valueOf(roster_[5], roster_[6]));

        ui_->showPage("teams");
        ui_->context().teams.undoStack().undo();
        ui_->showPage("matchups");
        QCOMPARE(cell(finished("heatMap"), 6, 2).number, valueOf(roster_[3], roster_[6]));
    }

    void workWaitsWhileThePageIsHidden() {
        ui_->find<QSpinBox>("matchupsDepth")->setValue(8);
        QSignalSpy ended(ui_->find("heatMapTab"), SIGNAL(finished()));
        ui_->showPage("teams");
        QVERIFY(!ended.wait(100));
        ui_->showPage("matchups");
        QVERIFY(isWorking());
        QTRY_VERIFY_WITH_TIMEOUT(ui_->lookFor("heatMapExport") != nullptr, 60'000);
        QVERIFY(!ui_->find("heatMapExport")->isEnabled());
    }

    void exportsNamesAsText() {
        finished("heatMap");
        ui_->click("heatMapExport");
        ui_->chooseFile(ui_->file("map.csv"));
        QTRY_VERIFY(QFile::exists(ui_->file("map.csv")));
        QVERIFY(readFile(ui_->file("map.csv")).contains("'=1+1"));
        const QList<QStringList> rows = readCsv(readTextFile(ui_->file("map.csv")));
        QCOMPARE(rows[0], (QStringList{"Opponent", "=1+1 <b>&", "Razor", "Best answer"}));
        QCOMPARE(rows[7][2].toDouble(), valueOf(roster_[3], roster_[6]));
    }

    void aSavedTeamBringsLeadsAndIsRemembered() {
        showTab("threats");
        QVERIFY(ui_->lookFor("leadsTable") == nullptr);
        ui_->trigger("againstTeam");
        chooseTeam("Rivals");
        QCOMPARE(cell(finished("threats"), 0, 0).text, "Brinefin");
        DataGrid& leads = finished("leads");
        QCOMPARE(*cell(leads, 0, 1).number + *cell(leads, 1, 1).number, 1.0);
        ui_->restart();
        ui_->showPage("matchups");
        QCOMPARE(finished("heatMap").rows().rowCount(), 2);
        QCOMPARE(ui_->find<QSpinBox>("matchupsDepth")->value(), 1);
    }

    void theUserKeepsAList() {
        ui_->trigger("againstList");
        ui_->find<QLineEdit>("memberListSearch")->setText("tortoice");
        ui_->click("tickAll");
        ui_->click("tickTeam");
        chooseTeam("Rivals");
        ui_->click("saveList");
        QCOMPARE(finished("heatMap").rows().rowCount(), 3);
        QVERIFY(recallMembers(ui_->workspace(), MemberList::Opponents) ==
                (std::vector{roster_[2], roster_[5], roster_[6]}));
    }

    void oneAgainstAllAndAllAgainstOne() {
        showTab("duels");
        ui_->find<QComboBox>("duelsMember")->setCurrentIndex(1);
        QCOMPARE(cell(finished("duels"), 5, 2).number, valueOf(roster_[3], roster_[5]));
        QCOMPARE(cell(finished("duels"), 5, 3).text, "Guillotail");
        ui_->find<QComboBox>("duelsMode")->setCurrentIndex(2);
        ui_->find<QComboBox>("duelsOpponent")->setCurrentIndex(6);
        QCOMPARE(cell(finished("duels"), 2, 2).number, valueOf(roster_[2], roster_[6]));
    }

    void speedTiersMarkTheMembers() {
        showTab("speed");
        DataGrid& tiers = finished("speed");
        QCOMPARE(tiers.rows().rowCount(), 7 * 3 * 2 + 2);
        QCOMPARE(tiers.rows().cellAt(tiers.currentIndex()).wholeText(), "Razor (your member)");
        ui_->click("speedNextMember");
        QCOMPARE(tiers.rows().cellAt(tiers.currentIndex()).creature, roster_[0].creature);
        ui_->find<QLineEdit>("speedSearch")->setText("firefly curse");
        QCOMPARE(tiers.rows().rowCount(), 3 + 2);
    }

    void breakpointsFollowTheHp() {
        showTab("breakpoints");
        ui_->find<QComboBox>("breakpointsOpponent")->setCurrentIndex(5);
        const auto knocksOut = [&] {
            const auto& rows = finished("breakpoints").rows().table().rows;
            return std::ranges::find(rows, "Knock out in one hit of Bear Hug",
                                     [](const auto& row) { return row[0].text; })
                ->at(1)
                .text;
        };
        QCOMPARE(knocksOut(), "No");
        ui_->find<QSpinBox>("breakpointsTheirHp")->setValue(5);
        QCOMPARE(knocksOut(), "Yes");
    }

    void aTrialBuildChangesNothingUntilItIsUsed() {
        const Team before = team();
        showTab("compare");
        ui_->click("trialWeaponField");
        chooseTeam("Oaken Rod");
        QCOMPARE(finished("compare").rows().rowCount(), 7);
        QVERIFY(team() == before);
        ui_->click("useTrial");
        QCOMPARE(team().members[0].build.weapon, samplePack()->weapons.find("Oaken Rod")->id);
    }

    void twoTeamsShowWhatFlips() {
        showTab("compare");
        ui_->find<QComboBox>("compareMode")->setCurrentIndex(1);
        ui_->click("compareTeam");
        chooseTeam("Rivals");
        DataGrid& grid = finished("compare");
        const Member opponent = readyMadeMember(*samplePack(), *cell(grid, 0, 0).creature);
        QCOMPARE(cell(grid, 0, 2).number,
                 std::max(valueOf(roster_[2], opponent), valueOf(roster_[6], opponent)));
        QVERIFY(!cell(grid, 0, 4).text.isEmpty());
    }

    void comparedTeamsFollowANewNameAndAnotherPack() {
        showTab("compare");
        ui_->find<QComboBox>("compareMode")->setCurrentIndex(1);
        ui_->click("compareTeam");
        chooseTeam("Rivals");
        finished("compare");
        ui_->context().teams.edit(id_, {"Ours", team().members}, "Rename");
        QCOMPARE(finished("compare").rows().headerData(1, Qt::Horizontal, Qt::DisplayRole).toString(),
                 "Ours");

        // The team gets a trinket that the tab's last pack lacks.
        ui_->showPage("teams");
        PackData larger = samplePack()->data();
        larger.trinkets.push_back(larger.trinkets.back());
        larger.trinkets.back().id = TrinketId{2'000};
        larger.trinkets.back().name = "Novelty";
        ui_->workspace().importPack(Pack(larger));
        Team edited = team();
        edited.members[0].build.trinket = TrinketId{2'000};
        ui_->context().teams.edit(id_, edited, "Edit");
        ui_->showPage("matchups");
        QCOMPARE(finished("compare").rows().rowCount(), 7);
    }

    void aSuggestionAppliesInOneStepThatUndoReverses() {
        const Team before = team();
        ui_->showPage("teams");
        ui_->trigger("fillTeam");
        finished("improve");
        QVERIFY(text("suggestionTitle").startsWith("Add "));
        const QString promised = text("suggestionScore");
        ui_->click("applySuggestion");
        QVERIFY(isLegal(*samplePack(), team()));
        QVERIFY(ui_->lookFor("applySuggestion") == nullptr);
        Duels duels(samplePack(), {.depth = 1});
        QCOMPARE(promised, scoreChangeText(scoreOf(duels.table(before.members, roster_)),
                                           scoreOf(duels.table(team().members, roster_))));
        ui_->press(QKeySequence::Undo);
        QVERIFY(team() == before);
    }

    void shownScoresAddUp() { QCOMPARE(scoreChangeText(56.04, 60.06), "Team score 56.0 → 60.1 (+4.1)"); }

    void theOptimiserKeepsWhatIsTicked() {
        showTab("improve");
        ui_->find<QComboBox>("improveMember")->setCurrentIndex(1);
        ui_->click("pinSign");
        ui_->click("findBuild");
        finished("improve");
        QCOMPARE(text("suggestionTitle"), "Rebuild Razor");
        ui_->click("applySuggestion");
        QCOMPARE(team().members[1].build.sign, roster_[3].build.sign);
        QVERIFY(team().members[1] != roster_[3]);
    }

    void thePickersScoreColumnIsOffUntilAskedFor() {
        ui_->showPage("teams");
        ui_->click("teamWeaponField");
        const QAbstractItemModel& rows = *ui_->find<QAbstractItemView>("pickerTable")->model();
        const int column = rows.columnCount();
        ui_->click("pickerScores");
        QCOMPARE(rows.headerData(column, Qt::Horizontal).toString(), "Score");
        Team armed = team();
        armed.members[0].build.weapon = WeaponId{1};
        Duels duels(samplePack(), {.depth = 1});
        const double gain =
            scoreOf(duels.table(armed.members, roster_)) - scoreOf(duels.table(team().members, roster_));
        QTRY_COMPARE(rows.index(1, column).data().toString(), gainText(gain));
        ui_->click("pickerScores");
        QCOMPARE(rows.columnCount(), column);
    }

    void theKeysSortByScorePastAHiddenColumn() {
        showTab("compare");
        ui_->click("trialWeaponField");
        ui_->click("pickerScores");
        const QHeaderView& header = *ui_->find<QTreeView>("pickerTable")->header();
        QTRY_VERIFY(header.hiddenSectionCount() > 0);
        for (int press = 0; press < header.count(); ++press)
            QTest::keyClick(ui_->find("pickerSearch"), Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(header.sortIndicatorSection(), header.count() - 1);
        ui_->press(Qt::Key_Escape);
    }

    void withoutATeamOneCanBeMade() {
        ui_->context().teams.remove({id_});
        ui_->context().navigator.setCurrentTeam(std::nullopt);
        for (const char* tab : {"threats", "duels", "compare", "breakpoints", "improve"}) {
            showTab(tab);
            QCOMPARE(finished(tab).rows().rowCount(), 0);
        }
        ui_->click("completeTeam");
        finished("improve");
        ui_->click("applySuggestion");
        id_ = *ui_->context().navigator.currentTeam();
        QVERIFY(isLegal(*samplePack(), team()));
    }
};

TENSAI_SUITE(MatchupsPageTest)
#include "matchups_page_test.moc"
