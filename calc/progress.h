#pragma once

#include "model/error.h"

#include <functional>
#include <stop_token>

// How long work tells how far it has come, and how it ends early.
namespace tensai {

/// Thrown out of any analysis whose stop was requested.
struct Stopped : Error {
    Stopped();
};

/// Is told how much of some work is done, from 0 to 1, by one thread at a time. May be empty.
using Progress = std::function<void(double done)>;

/// For the part of that work between `from` and `to`.
Progress partOf(const Progress& whole, double from, double to);

/// For one of so many equal steps of it, counted from 0.
Progress stepOf(const Progress& whole, std::size_t step, std::size_t steps);

/// As `parallelFor`, and tells of each job that ends. Throws `Stopped`.
void runJobs(std::size_t count, int threads, const std::stop_token& stop, const Progress& progress,
             const std::function<void(std::size_t index)>& job);

} // namespace tensai
