#include "app/core/files.h"
#include "app/gui/battle/battle_table.h"
#include "app/gui/dex/entry_form.h"
#include "db/backups.h"
#include "db/library.h"
#include "db/sql/transaction.h"
#include "model/formats/pack_csv.h"
#include "model/formats/pack_json.h"
#include "model/formats/team_text.h"
#include "model/starter.h"
#include "tests/bench/app/support/explorer.h"
#include "tests/bench/support/large_library.h"
#include "tests/support/large_pack.h"

#include <QBuffer>
#include <QCommandLineParser>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>
#include <QTest>

using namespace tensai;
using namespace tensai::bench;
using test::WindowDriver;

namespace {

const QStringList pages{"teams", "calculator", "matchups", "battle", "arena", "dex"};
const QStringList leadingAway{"removeMember", "newTeam",      "deleteTeamButton", "newSignatureMove",
                              "concede",      "branchButton", "exportBattle",     "deleteBattle",
                              "openBattle",   "battleList",   "startBattle",      "allBattles",
                              "runBalance"};

/// Of a battle in which both sides rest for a hundred turns, or until one creature falls.
QByteArray longReplay(const Pack& pack, const PerSide<Team>& teams) {
    BattleSession session(nullptr, newBattleRecord(BattleMode::Referee, pack, teams));
    session.play({{Command::switchTo(0), Command::switchTo(0)}});
    for (int turn = 0; turn < 100 && !isReplacementStep(session.battle().now().state); ++turn)
        session.play({{Command::rest(), Command::rest()}});
    return session.replayFile();
}

/// A window, and what is needed to work through it.
class Tour {
public:
    Tour(PackPtr pack, const std::vector<Team>& teams, HoldMeter::Options options)
        : pack_(std::move(pack)), teamText_(writeTeamText(*pack_, teams)),
          replay_(longReplay(*pack_, {{teams.front(), teams.back()}})), meter_(driver_, options) {}

    /// Brings in the pack and the teams, and opens every page so that each has to follow what comes next.
    void fill() {
        writeFile(driver_.file("pack.json"), writePack(pack_->data()));
        meter_.measure("dropping the pack", [&] { driver_.drop({driver_.file("pack.json")}); });
        clickWhenReady("importing the pack", "confirm");
        meter_.measure("pasting the teams", [&] { driver_.paste(teamText_); });
        clickWhenReady("adding the teams", "importAdd");
        for (const QString& page : pages)
            meter_.measure("first opening of " + page, [&] { driver_.showPage(page); });
    }

    void workOnAllTeams() {
        driver_.showPage("calculator");
        meter_.measure("pasting the teams in the calculator", [&] { driver_.paste(teamText_); });
        driver_.press(Qt::Key_Escape);
        meter_.measure("pasting the teams with a mistake",
                       [&] { driver_.paste(teamText_ + "\n=== A ===\nNobody\n"); });
        driver_.press(Qt::Key_Escape);
        constexpr qsizetype longestTextShown = 100'000;
        meter_.measure("pasting as much as is shown",
                       [&] { driver_.paste(teamText_.left(longestTextShown)); });
        driver_.press(Qt::Key_Escape);
        driver_.showPage("teams");
        undoAndRedo("adding the teams");
        const auto selectAll = [&] {
            driver_.find("teamList")->setFocus();
            meter_.measure("selecting all", [&] { driver_.press(QKeySequence::SelectAll); });
        };
        selectAll();
        meter_.measure("copying all", [&] { driver_.press(QKeySequence::Copy); });
        meter_.measure("the menu of all", [&] {
            QContextMenuEvent event(QContextMenuEvent::Keyboard, {5, 5}, {5, 5});
            QCoreApplication::sendEvent(driver_.find<QAbstractItemView>("teamList")->viewport(), &event);
        });
        driver_.top()->close();
        meter_.measure("asking for a folder", [&] { driver_.click("newFolderButton"); });
        driver_.type("All");
        meter_.measure("moving all to a folder", [&] { driver_.press(Qt::Key_Return); });
        undoAndRedo("moving all");
        const db::Backup backup = db::backUp(driver_.workspace().library().path());
        selectAll();
        meter_.measure("deleting all", [&] { driver_.trigger("deleteTeam"); });
        undoAndRedo("deleting all");
        driver_.trigger("restoreBackup");
        meter_.measure("restoring all from a backup", [&] { driver_.chooseFile(backup.path); });
    }

    void importSheet() {
        PackData changed = pack_->data();
        for (Move& move : changed.moves)
            move.description += " Changed.";
        writeFile(driver_.file("moves.csv"), writeSheet(changed, ListKind::Moves));
        meter_.measure("dropping a sheet", [&] { driver_.drop({driver_.file("moves.csv")}); });
        clickWhenReady("importing a sheet that changes every move", "confirm");
        if (driver_.lookFor("makeCopy") != nullptr)
            meter_.measure("copying the pack", [&] { driver_.click("makeCopy"); });
        undoAndRedo("importing a sheet");
    }

    void openFiles() {
        const auto choose = [&](const QString& name, const QByteArray& content) {
            writeFile(driver_.file(name), content);
            meter_.measure("opening " + name, [&] { driver_.chooseFile(driver_.file(name)); });
            if (driver_.top() != &driver_.window())
                qFatal("%s was refused: %s", qPrintable(name), qPrintable(driver_.dismissMessage()));
        };
        driver_.showPage("battle");
        driver_.click("importReplay");
        choose("replay.json", replay_);
        meter_.measure("going to its end", [&] { driver_.click("replayEnd"); });
        driver_.click("allBattles");

        driver_.showPage("dex");
        auto* views = driver_.find<QTabBar>("dexViews");
        views->setCurrentIndex(2);
        driver_.click("compareFile");
        choose("older.json", writePack(pack_->data()));
        views->setCurrentIndex(0);

        QImage photograph(4'000, 3'000, QImage::Format_RGB32);
        photograph.fill(Qt::darkGreen);
        QBuffer png;
        photograph.save(&png, "PNG");
        driver_.click("creaturesButton");
        driver_.click("editEntry");
        driver_.click("importPicture");
        choose("picture.png", png.data());
        driver_.click("editEntry");

        driver_.showPage("arena");
        for (QMenu* menu : driver_.find("arena")->findChildren<QMenu*>())
            emit menu->aboutToShow();
        driver_.trigger("arenaStageFile");
        choose("stage.json", readFile(":/stages/8-the-colossus.json"));
    }

    void shareTheLibrary() {
        driver_.showPage("teams");
        const db::Library other(driver_.workspace().library().path());
        other.teams().add(driver_.workspace().packId(), std::vector{Team{"Theirs"}});
        meter_.measure("catching up with another program", [&] { driver_.context().teams.refresh(); });

        db::Transaction lock(other.connection());
        QTimer::singleShot(1'000, [&] { lock.commit(); });
        meter_.measure("typing while the library is locked",
                       [&] { QTest::keyClick(driver_.find("teamName"), 'x'); });
    }

    void explore(const QString& page) {
        meter_.measure("opening", [&] { driver_.showPage(page); });
        if (page == "battle") {
            for (const char* mode : {"sparringMode", "screenMode", "chatMode", "refereeMode"})
                exploreBattle(mode);
        } else if (page == "dex") {
            for (const ListKind list : every<ListKind>)
                exploreForm(list);
        }
        explorer_.explorePage(page, *driver_.find(page), leadingAway);
    }

    void exploreMenus() {
        driver_.showPage("teams");
        explorer_.exploreMenuBar("teams");
    }

    void printRow(const QString& group) { meter_.printRow(group); }

private:
    void clickWhenReady(const QString& name, const char* button) {
        if (!QTest::qWaitFor([&] { return driver_.find(button)->isEnabled(); }, 60'000))
            qFatal("%s never became possible", qPrintable(name));
        meter_.measure(name, [&] { driver_.click(button); });
    }

    void undoAndRedo(const QString& step) {
        meter_.measure("undoing " + step, [&] { driver_.trigger("undo"); });
        meter_.measure("redoing " + step, [&] { driver_.trigger("redo"); });
    }

    template <class Part>
    Part& shown() const {
        const QList<Part*> parts = driver_.window().findChildren<Part*>();
        const auto part = std::ranges::find_if(parts, &QWidget::isVisible);
        if (part == parts.end())
            qFatal("No %s is shown", Part::staticMetaObject.className());
        return **part;
    }

    void exploreBattle(const QString& mode) {
        driver_.click(mode);
        meter_.measure("starting in " + mode, [&] { driver_.click("startBattle"); });
        explorer_.explorePage("battle", shown<gui::BattleTable>(), leadingAway);
        // Playing on from a finished battle opens another.
        if (driver_.lookFor("allBattles") != nullptr)
            driver_.click("allBattles");
    }

    void exploreForm(ListKind list) {
        meter_.measure("listing " + keyOf(list), [&] { driver_.click(keyOf(list) + "Button"); });
        meter_.measure("editing one of the " + keyOf(list), [&] { driver_.click("editEntry"); });
        explorer_.explorePage("dex", shown<gui::EntryForm>(), leadingAway);
        meter_.measure("ending an edit", [&] { driver_.click("editEntry"); });
    }

    PackPtr pack_;
    QString teamText_;
    QByteArray replay_;
    WindowDriver driver_;
    HoldMeter meter_;
    Explorer explorer_{driver_, meter_};
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    const QCommandLineOption each("each", "List every action on standard error.");
    const QCommandLineOption patience("patience", "Wait this long for a search.", "MS", "1000");
    const QCommandLineOption only("only", "Explore only the rows that match.", "PATTERN", ".");
    parser.addHelpOption();
    parser.addOptions({each, patience, only});
    parser.process(application);
    const HoldMeter::Options options{std::chrono::milliseconds(parser.value(patience).toInt()),
                                     parser.isSet(each)};
    const QRegularExpression wanted(parser.value(only));

    for (const auto& [library, pack, count] :
         {std::tuple{"starter", starterPack(), 20}, {"large", test::largePack(), manyTeams}}) {
        const auto rowOf = [library = QString(library)](const QString& group) {
            return library + ' ' + group;
        };
        if (std::ranges::none_of(pages + QStringList{"library", "files", "menus"},
                                 [&](const QString& group) { return rowOf(group).contains(wanted); }))
            continue;
        Tour tour(pack, manyRandomTeams(*pack, count), options);
        tour.fill();
        tour.workOnAllTeams();
        tour.importSheet();
        tour.shareTheLibrary();
        tour.printRow(rowOf("library"));
        if (rowOf("files").contains(wanted)) {
            tour.openFiles();
            tour.printRow(rowOf("files"));
        }
        // The Dex comes last, since the balance report of a large pack would run beside everything after it.
        for (const QString& group : QStringList{"menus"} + pages) {
            if (!rowOf(group).contains(wanted))
                continue;
            if (group == "menus")
                tour.exploreMenus();
            else
                tour.explore(group);
            tour.printRow(rowOf(group));
        }
    }
}
