#include "app/gui/shell/main_window.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"

#include <QTest>
#include <QtWidgets>

#include <ctime>

using namespace tensai;
using namespace tensai::bench;

namespace {

class FrameCounter : public QObject {
public:
    int frames = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        frames += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// Watches the thick of a six on six in the real window, at its own speed.
void measure(gui::MainWindow& window, int tab) {
    auto* tabs = window.findChild<QTabBar*>("arenaSystems");
    tabs->setCurrentIndex(tab);
    window.findChild<QAbstractButton*>("arenaWatch")->click();
    const auto watchFor = [](int seconds) {
        QEventLoop loop;
        QTimer::singleShot(std::chrono::seconds(seconds), &loop, &QEventLoop::quit);
        loop.exec();
    };
    watchFor(3);
    FrameCounter counter;
    window.findChild<QWidget*>("fieldCanvas")->installEventFilter(&counter);
    const std::clock_t before = std::clock();
    const double seconds = secondsOf([&] { watchFor(6); });
    const double busy = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    const QString name = tabs->tabText(tab).toLower();
    printRow("frames of the field at 1920x1080, " + name, {counter.frames / seconds, Unit::PerSecond},
             atLeast(60));
    printRow("processor time for one, " + name, {busy / counter.frames, Unit::Seconds}, atMost(1.0 / 60));
}

} // namespace

int main(int count, char** arguments) {
    const QApplication application(count, arguments);
    const QTemporaryDir folder;
    Workspace workspace(folder.filePath("library.sqlite"));
    gui::MainWindow window(workspace);
    window.resize(1920, 1080);
    window.show();
    window.findChild<QAbstractButton*>("arenaPageButton")->click();
    if (!QTest::qWaitForWindowExposed(&window))
        qFatal("The window was not shown");
    for (const int tab : {2, 3})
        measure(window, tab);
}
