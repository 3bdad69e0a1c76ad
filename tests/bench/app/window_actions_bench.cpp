#include "model/formats/pack_json.h"
#include "model/formats/team_text.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/bench/support/large_library.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"
#include "tests/support/large_pack.h"

#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

using namespace tensai;
using namespace tensai::bench;
using test::WindowDriver;

namespace {

constexpr double frame = 0.016;
constexpr double noticeable = 0.05;

/// From each of some actions until the window has been repainted.
std::vector<double> timesOf(const WindowDriver& driver, int count, const std::function<void(int)>& action) {
    std::vector<double> times;
    for (int index = 0; index < count; ++index) {
        driver.settle();
        times.push_back(secondsOf([&] {
            action(index);
            // The first pass may only ask for the painting.
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        }));
    }
    return times;
}

void measureGrid(const WindowDriver& driver, QSize size) {
    driver.window().resize(size);
    driver.showPage("calculator");
    QTest::qWait(100);
    auto* hp = driver.find<QSpinBox>("theirHp");
    const double seconds = medianOf(timesOf(driver, 41, [&](int) { hp->stepDown(); }));
    printRow(QString("from an edit to the repainted grid, %1x%2").arg(size.width()).arg(size.height()),
             {seconds, Unit::Seconds}, atMost(frame));
}

void measureTyping(const WindowDriver& driver, const QString& work, const char* boxName, const QString& text,
                   double limit) {
    auto* box = driver.find<QLineEdit>(boxName);
    const auto times = timesOf(driver, static_cast<int>(text.size()),
                               [&](int index) { QTest::keyClicks(box, text[index]); });
    printRow("slowest keystroke, " + work, {std::ranges::max(times), Unit::Seconds}, atMost(limit));
    box->clear();
}

void measureLargeLibrary() {
    const WindowDriver driver;
    const QByteArray json = writePack(test::largePack()->data());
    printRow(
        "importing a pack of 1,000 creatures",
        {timesOf(driver, 1, [&](int) { driver.workspace().importPack(*readPack(json)); })[0], Unit::Seconds},
        atMost(1));
    const Pack& pack = driver.context().pack();
    const QString text = writeTeamText(pack, manyRandomTeams(pack));
    const auto import = [&](int) { driver.addTeams(readTeams(pack, text).teams); };
    printRow("importing 10,000 teams", {timesOf(driver, 1, import)[0], Unit::Seconds}, atMost(2));

    measureTyping(driver, "searching 10,000 teams", "teamSearch", "fire team 12", noticeable);
    measureTyping(driver, "a picker of 1,000 creatures", "pickerSearch", "fire aerial", noticeable);
    measureTyping(driver, "renaming one of 10,000 teams", "teamName", "renamed", noticeable);
    for (const char* page : {"calculator", "matchups", "battle", "arena", "dex"}) {
        printRow(QString("first opening with that library, ") + page,
                 {timesOf(driver, 1, [&](int) { driver.showPage(page); })[0], Unit::Seconds},
                 atMost(noticeable));
    }
    measureTyping(driver, "a Dex of 1,000 creatures", "dexSearch", "fire aerial", frame);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)})
        measureGrid(WindowDriver(), size);
    measureLargeLibrary();
}
