#include "app/core/balance/balance_json.h"
#include "app/core/files.h"
#include "app/gui/widgets/data_grid.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

#include <nlohmann/json.hpp>

namespace tensai::test {

class BalanceViewTest : public QObject {
    Q_OBJECT

    static void openBalance(const WindowDriver& driver, int depth) {
        driver.showPage("dex");
        auto* tabs = driver.find<QTabBar>("dexViews");
        tabs->setCurrentIndex(tabs->count() - 1);
        driver.settle();
        driver.find<QSpinBox>("balanceDepth")->setValue(depth);
    }

    static bool measure(const WindowDriver& driver) {
        driver.click("runBalance");
        return QTest::qWaitFor([&] { return driver.lookFor("balanceProgress") == nullptr; }, 120'000);
    }

private slots:
    void reportsSharesAndShowsWhatMoved() {
        const WindowDriver driver(samplePack());
        openBalance(driver, 1);
        const auto* headline = driver.find<QLabel>("balanceHeadline");
        auto* sections = driver.find<QListWidget>("balanceSections");
        const DataTable& table = driver.find<gui::DataGrid>("balanceTable")->rows().table();
        QVERIFY(driver.lookFor("balanceProgress") == nullptr && table.rows.empty());

        QVERIFY(measure(driver));
        QVERIFY(headline->text().startsWith("Sample: 7 creatures, looking 1 turn ahead."));
        QCOMPARE(table.rows.size(), 6U);
        driver.screenshot("balance-goals");
        sections->setFocus();
        driver.press(Qt::Key_Down);
        QCOMPARE(table.rows.size(), 7U);
        QVERIFY(driver.lookFor("balanceChart") != nullptr);
        driver.screenshot("balance-ranking");

        driver.workspace().setHouseRules(withGentlerElements(driver.workspace().packRules()));
        QVERIFY(headline->text().contains("has changed"));
        QVERIFY(measure(driver));
        QCOMPARE(sections->currentItem()->text(), "What moved");
        QVERIFY(!table.rows.empty());

        driver.click("saveBalance");
        driver.chooseFile(driver.file("report.html"));
        QTRY_VERIFY(driver.notice().startsWith("Saved"));
        QVERIFY(readFile(driver.file("report.html")).contains("<h2>What moved</h2>"));
    }

    void aReportOfAnotherDepthFailsOnlyOneRun() {
        const WindowDriver driver(samplePack());
        const BalanceReport earlier =
            measureBalance(samplePack(), {.solving = {.depth = 2}, .duels = 0, .teamBattles = 0}, {});
        writeFile(driver.file("earlier.json"), QByteArray::fromStdString(balanceJson(earlier, {}).dump()));
        openBalance(driver, 2);
        driver.click("compareBalance");
        driver.chooseFile(driver.file("earlier.json"));
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.find("saveBalance")->isEnabled() && driver.lookFor("balanceProgress") == nullptr, 120'000);

        driver.find<QSpinBox>("balanceDepth")->setValue(1);
        QVERIFY(measure(driver));
        driver.settle();
        QVERIFY(driver.dismissMessage().contains("could not be measured"));
        QVERIFY(measure(driver));
        QVERIFY(driver.find<QLabel>("balanceHeadline")->text().contains("looking 1 turn ahead"));
    }

    void stopsALongRun() {
        const WindowDriver driver;
        openBalance(driver, 6);
        driver.click("runBalance");
        QVERIFY(driver.lookFor("balanceProgress") != nullptr);
        driver.click("runBalance");
        QVERIFY(driver.lookFor("balanceProgress") == nullptr);
        QVERIFY(!driver.find("saveBalance")->isEnabled());
    }
};

TENSAI_SUITE(BalanceViewTest)

} // namespace tensai::test

#include "balance_view_test.moc"
