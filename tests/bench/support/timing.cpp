#include "tests/bench/support/timing.h"

#include <QProcess>

#include <algorithm>
#include <chrono>

namespace tensai::bench {

double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double medianOf(std::vector<double> figures) {
    std::ranges::sort(figures);
    return (figures[(figures.size() - 1) / 2] + figures[figures.size() / 2]) / 2;
}

double rateOf(const std::function<double()>& work) {
    constexpr int rounds = 5;
    constexpr double secondsPerRound = 0.1;
    double best = 0;
    for (int round = 0; round < rounds; ++round) {
        double items = 0;
        double seconds = 0;
        while (seconds < secondsPerRound)
            seconds += secondsOf([&] { items += work(); });
        best = std::max(best, items / seconds);
    }
    return best;
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        qFatal("%s %s failed", qPrintable(program), qPrintable(arguments.join(' ')));
    return process.readAllStandardOutput();
}

} // namespace tensai::bench
