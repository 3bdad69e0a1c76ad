#include "app/core/files.h"
#include "app/gui/arena/arena_page.h"
#include "app/gui/arena/field_canvas.h"
#include "app/gui/widgets/gliding_bar.h"
#include "calc/arena/narration.h"
#include "calc/arena/script.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtWidgets>

namespace tensai::test {

using arena::System;

class ArenaPageTest : public QObject {
    Q_OBJECT

    struct Arena : WindowDriver {
        Arena() { showPage("arena"); }

        const gui::Playback& playback() const { return find<gui::ArenaPage>("arena")->playback(); }
        const arena::Bout& bout() const { return *playback().bout(); }
        QString script() const { return playback().session()->script(); }
        QString text(const QString& label) const { return find<QLabel>(label)->text(); }
        bool timerRuns() const { return window().findChild<QTimer*>("arenaFrames")->isActive(); }

        void showTab(std::size_t tab) const {
            auto* tabs = find<QTabBar>("arenaSystems");
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(tab)).center());
            settle();
        }

        void chooseOpponent(const QString& action) const {
            emit find<QPushButton>("arenaTheirs")->menu()->aboutToShow();
            trigger(action);
        }

        void clickField(arena::Point place, Qt::KeyboardModifiers keys = {}) const {
            auto* canvas = find<gui::FieldCanvas>("fieldCanvas");
            QTest::mouseClick(canvas, Qt::LeftButton, keys, canvas->scale().at(place).toPoint());
        }

        void goTo(int step) const { find<QSlider>("replaySlider")->setValue(step); }
    };

private slots:
    void oneClickStartsABattleAndNoTimerRunsWhenItRests() {
        const Arena page;
        QVERIFY(!page.timerRuns());
        page.click("arenaWatch");
        QTRY_VERIFY(page.bout().steps() > 2);
        page.click("replayPlay");
        QTRY_VERIFY(!page.timerRuns());
        const int paused = page.bout().steps();
        page.click("replayForward");
        QCOMPARE(page.bout().steps(), paused + 1);
        page.click("replayPlay");
        QVERIFY(page.timerRuns());
        page.showPage("teams");
        QVERIFY(!page.timerRuns());
    }

    void theQueueWaitsForAMoveAndItsBarsGlide() {
        const Arena page;
        page.find<QComboBox>("arenaSpeed")->setCurrentText("8× speed");
        page.click("arenaPlay");
        QTRY_VERIFY(page.playback().waitsForOrder() && !page.timerRuns());
        QCOMPARE(page.find("duelScene")->accessibleDescription().count(u'('), 6);
        page.find<QComboBox>("arenaSpeed")->setCurrentText("0.1× speed");
        page.click("duelMove1");
        page.click("replayForward");
        QCOMPARE(page.script(), "move 1\n");
        const auto* bar = page.find<gui::GlidingBar>("duelTheirsHp");
        QCOMPARE(bar->value(), page.bout().vitals(arena::unitAt(Side::Second, 0)).hp);
        QVERIFY(bar->value() < bar->maximum());
        QTRY_COMPARE(bar->shownValue(), bar->value());
    }

    void chargeTicksShowTheDamageOfBoth() {
        const Arena page;
        page.showTab(indexOf(System::Ticks));
        QTRY_VERIFY(page.find("duelMineChart")->accessibleDescription().contains("on average"));
        QTRY_VERIFY(page.find("duelTheirsChart")->accessibleDescription().contains("on average"));
        page.goTo(4);
        QVERIFY(page.find("duelScene")->accessibleDescription().contains(QRegularExpression("yours [1-9]")));
    }

    void ordersByMouseAndKeysGiveTheLogOfTheirScript() {
        const Arena page;
        page.showTab(indexOf(System::States));
        page.click("arenaPlay");
        const auto& field = *page.playback().bout<arena::Field>();
        page.clickField({800, 200});
        page.clickField({1200, 150}, Qt::ShiftModifier);
        page.clickField(field.body(arena::unitAt(Side::Second, 1)).at, Qt::ShiftModifier);
        QVERIFY(page.text("orderUnitName").endsWith("(2)"));
        page.type("c");
        page.press(Qt::Key_H);
        page.type("6");
        page.press(Qt::Key_S);
        page.press(Qt::Key_Right);
        page.press(Qt::Key_Return);
        QVERIFY2(page.script().startsWith(
                     "1 walk 8 2\n1 walk 8 2 12 1.5\n1 attack B via 8 2 12 1.5\n2 attack C\n3 hold\n"
                     "6 state opportune\n6 walk "),
                 qPrintable(page.script()));
        page.screenshot("arena-orders");

        page.click("replayEnd");
        page.trigger("arenaSaveLog");
        page.chooseFile(page.file("log.txt"));
        arena::ScriptPlayer player(page.script());
        arena::Driver driver(page.bout().cast(), arena::diceFor(0), &player);
        driver.run();
        QCOMPARE(readTextFile(page.file("log.txt")), logLinesOf(driver.bout()).join(u'\n') + u'\n');
        QVERIFY(page.find<QTextEdit>("arenaLog")->toPlainText().endsWith(verdictText(driver.bout())));
    }

    void theLogFollowsTheTimelineBackAndForth() {
        const Arena page;
        page.showTab(indexOf(System::Threat));
        const auto* log = page.find<QTextEdit>("arenaLog");
        page.goTo(75);
        const QString jumped = log->toPlainText();
        QVERIFY(jumped.contains("hits"));
        page.goTo(120);
        page.goTo(60);
        for (int step = 61; step <= 75; ++step)
            page.goTo(step);
        QCOMPARE(log->toPlainText(), jumped);
    }

    void keysGiveOrdersAsSoonAsAStageIsChosen() {
        const Arena page;
        page.find("arenaTheirs")->setFocus();
        page.chooseOpponent("arenaStage1");
        page.press(Qt::Key_A);
        QVERIFY2(page.script().contains("1 attack A"), qPrintable(page.script()));
    }

    void aStagesRewardIsKept() {
        Arena page;
        page.chooseOpponent("arenaStage1");
        QCOMPARE(page.bout().cast().system(), System::Threat);
        const QString reward = page.bout().cast().matchup().stage->reward;
        page.click("replayEnd");
        page.restart();
        page.showPage("arena");
        emit page.find<QPushButton>("arenaTheirs")->menu()->aboutToShow();
        QVERIFY(page.window().findChild<QAction*>("arenaStage1")->text().contains(reward));
        QVERIFY(!page.window().findChild<QAction*>("arenaStage2")->text().contains("won"));
    }

    void aBadStageFileChangesNothing() {
        const Arena page;
        page.goTo(9);
        writeFile(page.file("pit.json"), "{\"enemies\": 3}");
        page.chooseOpponent("arenaStageFile");
        page.chooseFile(page.file("pit.json"));
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(box != nullptr && (box->text() + box->informativeText()).contains("enemies"));
        page.dismissMessage();
        QCOMPARE(page.bout().steps(), 9);
    }

    void comparesAllFiveSystems() {
        const Arena page;
        page.showTab(enumSize<System>);
        page.find<QComboBox>("compareBattles")->setCurrentIndex(0);
        QTRY_VERIFY_WITH_TIMEOUT(page.text("compareProgress").startsWith("Done"), 120'000);
        for (const QString key : {"tensai", "queue", "ticks", "threat", "states"})
            QVERIFY(page.text(key + "WinRate").contains(" to ") &&
                    page.text(key + "Length").contains(" to "));
        page.screenshot("arena-compare");
    }

    void fitsTheSmallestWindow() {
        const Arena page;
        for (const System system : every<System>) {
            page.showTab(indexOf(system));
            page.goTo(page.playback().session()->lastStep() / 3);
            page.settle();
            QVERIFY(page.window().minimumSizeHint().boundedTo({1280, 720}) ==
                    page.window().minimumSizeHint());
            page.screenshot("arena-" + keyOf(system));
        }
    }
};

TENSAI_SUITE(ArenaPageTest)

} // namespace tensai::test

#include "arena_page_test.moc"
