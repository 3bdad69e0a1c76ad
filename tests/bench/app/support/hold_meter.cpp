#include "tests/bench/app/support/hold_meter.h"

#include "tests/bench/support/table.h"

#include <QDeadlineTimer>

#include <ctime>

namespace tensai::bench {
namespace {

double secondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

} // namespace

HoldMeter::HoldMeter(const test::WindowDriver& driver, Options options) : driver_(driver), options_(options) {
    beats_.setTimerType(Qt::PreciseTimer);
    beats_.callOnTimeout([this] { beat(); });
    beats_.start(2);
}

void HoldMeter::measure(const QString& name, const std::function<void()>& action) {
    driver_.settle();
    longest_ = {};
    lastBeat_ = now();
    action();
    driver_.settle();
    awaitQuiet();
    driver_.settle();
    beat();
    ++count_;
    if (longest_.clock > slowest_) {
        slowest_ = longest_.clock;
        slowestName_ = name;
    }
    if (options_.listsEach)
        qInfo("%6.1f ms, %6.1f ms of processor: %s", longest_.clock * 1e3, longest_.processor * 1e3,
              qUtf8Printable(name));
}

void HoldMeter::printRow(const QString& group) {
    constexpr double noticeable = 0.05;
    bench::printRow(QString("longest hold of %1 actions, %2 (%3)").arg(count_).arg(group, slowestName_),
                    {slowest_, Unit::Seconds}, atMost(noticeable));
    slowest_ = 0;
    count_ = 0;
}

HoldMeter::Times HoldMeter::now() {
    return {secondsOn(CLOCK_MONOTONIC), secondsOn(CLOCK_THREAD_CPUTIME_ID)};
}

void HoldMeter::beat() {
    const Times earlier = std::exchange(lastBeat_, now());
    longest_ = {std::max(longest_.clock, lastBeat_.clock - earlier.clock),
                std::max(longest_.processor, lastBeat_.processor - earlier.processor)};
}

// Whatever started it, background work shows in the processor time of the other threads.
void HoldMeter::awaitQuiet() const {
    constexpr std::chrono::milliseconds quiet(200); // Longer than the pauses before a search starts.
    const auto otherThreads = [] {
        return secondsOn(CLOCK_PROCESS_CPUTIME_ID) - secondsOn(CLOCK_THREAD_CPUTIME_ID);
    };
    const QDeadlineTimer patience(options_.patience);
    double before = 0;
    do {
        before = otherThreads();
        for (const QDeadlineTimer pause(quiet); !pause.hasExpired();)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    } while (otherThreads() - before > 0.002 && !patience.hasExpired());
}

} // namespace tensai::bench
