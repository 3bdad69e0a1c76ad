// Preloaded into any Qt program, it ends that program once its window is painted, and prints its peak memory.
#include <QCoreApplication>
#include <QEvent>
#include <QFile>
#include <QRegularExpression>
#include <QTimer>

#include <cstdio>

namespace {

[[noreturn]] void reportAndExit() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    const QString kilobytes = QRegularExpression(R"(VmHWM:\s*(\d+))").match(status.readAll()).captured(1);
    std::printf("%lld\n", kilobytes.toLongLong() * 1024);
    std::fflush(stdout);
    std::_Exit(0);
}

class PaintWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, reportAndExit);
        return false;
    }
};

void watchForPaint() {
    qApp->installEventFilter(new PaintWatcher(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForPaint)
