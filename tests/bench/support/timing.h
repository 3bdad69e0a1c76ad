#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace tensai::bench {

double secondsOf(const std::function<void()>& work);

double medianOf(std::vector<double> figures);

/// Items a second in the best of a few rounds. `work` does a small batch, and returns how many items that
/// was.
double rateOf(const std::function<double()>& work);

/// Runs a program to its end and returns what it printed. If it fails, so does the benchmark.
QByteArray outputOf(const QString& program, const QStringList& arguments);

/// Makes the compiler work out a result that nothing else reads.
template <class Value>
void keep(const Value& value) {
    asm volatile("" : : "g"(value) : "memory");
}

} // namespace tensai::bench
