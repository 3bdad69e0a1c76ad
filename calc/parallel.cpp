#include "calc/parallel.h"

#include <QThread>

#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace tensai {

int threadCount(int threads) {
    return std::max(1, threads == allCores ? QThread::idealThreadCount() : threads);
}

bool parallelFor(std::size_t count, int threads, const std::stop_token& stop,
                 const std::function<void(std::size_t, int)>& job) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto work = [&](int worker) {
        try {
            while (!stop.stop_requested() && !failed) {
                const std::size_t index = next++;
                if (index >= count)
                    return;
                job(index, worker);
            }
        } catch (...) {
            if (!failed.exchange(true))
                failure = std::current_exception();
        }
    };
    {
        const auto workers = static_cast<int>(std::min<std::size_t>(threadCount(threads), count));
        std::vector<std::jthread> others;
        for (int worker = 1; worker < workers; ++worker)
            others.emplace_back(work, worker);
        work(0);
    }
    if (failure)
        std::rethrow_exception(failure);
    return next >= count;
}

} // namespace tensai
