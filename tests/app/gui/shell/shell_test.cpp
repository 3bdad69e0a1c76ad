#include "app/gui/theme/theme.h"
#include "db/library.h"
#include "model/formats/team_code.h"
#include "model/legality.h"
#include "model/starter.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QSplitter>
#include <QTest>

namespace tensai::test {

class ShellTest : public QObject {
    Q_OBJECT

    static QString packShown(const WindowDriver& driver) {
        return driver.find<QAbstractButton>("packButton")->text();
    }

    static QStringList cellsOf(const WindowDriver& driver) {
        const QAbstractItemModel* grid = driver.find<QAbstractItemView>("grid")->model();
        QStringList cells;
        for (int column = 0; column < grid->columnCount(); ++column)
            cells << grid->index(0, column).data(Qt::AccessibleTextRole).toString().section('\n', 0, 0);
        return cells;
    }

private slots:
    void theMainJobSurvivesARestart() {
        WindowDriver driver;
        driver.click("newTeam");
        for (const char* creature : {"guiredaro", "tortoice", "razor", "cockatrees", "lodetail", "firefly"}) {
            driver.type(creature);
            for (int field = 0; field < 8; ++field)
                driver.press(Qt::Key_Return);
        }
        driver.click("copyCode");
        const Team team = readTeamCode(*starterPack(), clipboardText());
        QVERIFY(isLegal(*starterPack(), team));

        driver.click("openInCalculator");
        QVERIFY(driver.find("grid")->hasFocus());
        driver.find<QSpinBox>("theirHp")->setFocus();
        driver.press(QKeySequence::SelectAll);
        driver.type("123");
        const QStringList cells = cellsOf(driver);
        QVERIFY(!cells.value(0).isEmpty());

        driver.restart();
        QCOMPARE(driver.find<QSpinBox>("theirHp")->value(), 123);
        QCOMPARE(cellsOf(driver), cells);
        driver.press(Qt::CTRL | Qt::Key_1);
        driver.click("copyCode");
        QCOMPARE(readTeamCode(*starterPack(), clipboardText()), team);
    }

    void houseRulesChangeTheRevisionAndAreKept() {
        WindowDriver driver;
        const QString plain = packShown(driver);
        QVERIFY(plain.contains(starterPack()->revision()));
        driver.trigger("houseRules");
        driver.click("gentlerElements");
        driver.screenshot("house-rules");
        driver.click("applyRules");
        driver.restart();
        QCOMPARE(driver.context().pack().rules(), (Rules{.elementStrong = 150, .elementWeak = 75}));
        QVERIFY(packShown(driver).contains("house rules"));
        QVERIFY(!packShown(driver).contains(starterPack()->revision()));

        driver.trigger("houseRules");
        driver.click("resetRules");
        driver.click("applyRules");
        QCOMPARE(packShown(driver), plain);
    }

    void aPackIsImportedAndAnotherChosen() {
        const WindowDriver driver;
        driver.trigger("importPack");
        driver.chooseFile(dataPath("sample-pack.json"));
        QTRY_VERIFY(driver.lookFor("confirm") != nullptr && driver.find("confirm")->isEnabled());
        driver.click("confirm");
        QVERIFY(packShown(driver).startsWith("Sample"));

        driver.window().findChild<QMenu*>("packMenu")->popup({});
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Return);
        QVERIFY(packShown(driver).startsWith("Starter"));
    }

    void droppedFilesGoWhereTheyBelong() {
        const WindowDriver driver;
        driver.drop({dataPath("sample-pack.json")});
        QTRY_VERIFY(driver.find("confirm")->isEnabled());
        driver.click("confirm");
        QVERIFY(packShown(driver).startsWith("Sample"));

        driver.showPage("dex");
        driver.drop({dataPath("team.txt")});
        QTRY_VERIFY(driver.find("importAdd")->isEnabled());
        driver.click("importAdd");
        QCOMPARE(driver.find<QLineEdit>("teamName")->text(), "Ember Wall");

        driver.drop({dataPath("team.txt"), driver.file("gone.txt")});
        QVERIFY(driver.dismissMessage().contains("gone.txt"));
        QCOMPARE(driver.top(), &driver.window());
    }

    void aBackupBringsBackADeletedTeam() {
        const WindowDriver driver;
        const db::Backup backup = db::backUp(driver.workspace().library().path());
        driver.click("deleteTeamButton");
        QCOMPARE(driver.context().teams.teams().size(), 3U);
        driver.trigger("restoreBackup");
        driver.chooseFile(backup.path);
        QCOMPARE(driver.context().teams.teams().size(), 4U);
    }

    void aPageIsPaintedAsSoonAsItOpens() {
        struct PaintLog : QObject {
            QSet<QString> names;

            bool eventFilter(QObject* watched, QEvent* event) override {
                if (event->type() == QEvent::Paint)
                    names << watched->objectName();
                return false;
            }
        } painted;
        const WindowDriver driver;
        qApp->installEventFilter(&painted);
        driver.showPage("calculator");
        QVERIFY(painted.names.contains("playTurn"));
    }

    void theLayoutIsKept() {
        WindowDriver driver;
        driver.showPage("calculator");
        const int before = driver.find<QSplitter>("centre")->sizes().front();
        QWidget* handle = driver.find<QSplitter>("centre")->handle(1);
        QTest::mousePress(handle, Qt::LeftButton, {}, {2, 2});
        QTest::mouseMove(handle, {2, -58});
        QTest::mouseRelease(handle, Qt::LeftButton);
        driver.restart();
        QVERIFY(std::abs(driver.find<QSplitter>("centre")->sizes().front() - (before - 60)) <= 1);
    }

    void theThemeIsKept() {
        WindowDriver driver;
        driver.trigger("darkTheme");
        gui::Theme::instance().choose(gui::ThemeChoice::Light);
        driver.restart();
        QCOMPARE(driver.window().palette().window().color(), gui::darkColors().window);
    }
};

} // namespace tensai::test

using tensai::test::ShellTest;
TENSAI_SUITE(ShellTest)
#include "shell_test.moc"
