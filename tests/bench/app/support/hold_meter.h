#pragma once

#include "tests/app/gui/support/window_driver.h"

#include <QTimer>

#include <chrono>

namespace tensai::bench {

/// Finds the longest stretch for which an action, or anything that follows from it, keeps a window from its
/// events: the longest gap between the beats of a timer.
class HoldMeter {
public:
    struct Options {
        /// A search that goes on for longer runs beside the next actions. Saving and files are always waited
        /// for.
        std::chrono::milliseconds patience;
        bool listsEach; ///< On standard error, with the processor time of the window's thread.
    };

    HoldMeter(const test::WindowDriver& driver, Options options);

    void measure(const QString& name, const std::function<void()>& action);

    /// Prints the slowest of the actions since the last row.
    void printRow(const QString& group);

private:
    struct Times {
        double clock = 0;
        double processor = 0;
    };

    static Times now();
    void beat();
    void awaitQuiet() const;

    const test::WindowDriver& driver_;
    Options options_;
    QTimer beats_;
    Times lastBeat_;
    Times longest_; ///< Of the present action.
    QString slowestName_;
    double slowest_ = 0;
    int count_ = 0;
};

} // namespace tensai::bench
