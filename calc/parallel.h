#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace tensai {

/// Asks for one thread for each core.
inline constexpr int allCores = 0;

/// How many threads to run when asked for `threads`: at least one.
int threadCount(int threads);

/// Calls `job(index, worker)` once for each index below `count`, starting them in order, and returns when all
/// have ended. `worker` is below `threadCount(threads)` and no two jobs have it at once, so it can pick
/// scratch space; the caller's thread is worker 0. No job starts after a stop, or after one has thrown; the
/// exception is passed on. Returns whether every job ran.
bool parallelFor(std::size_t count, int threads, const std::stop_token& stop,
                 const std::function<void(std::size_t index, int worker)>& job);

} // namespace tensai
