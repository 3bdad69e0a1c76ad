#include "calc/progress.h"

#include "calc/parallel.h"
#include "model/text.h"

#include <mutex>

namespace tensai {

Stopped::Stopped() : Error(Tr::tr("The work was stopped.")) {}

Progress partOf(const Progress& whole, double from, double to) {
    return [=](double done) {
        if (whole)
            whole(from + done * (to - from));
    };
}

Progress stepOf(const Progress& whole, std::size_t step, std::size_t steps) {
    const double share = 1 / static_cast<double>(steps);
    return partOf(whole, static_cast<double>(step) * share, static_cast<double>(step + 1) * share);
}

void runJobs(std::size_t count, int threads, const std::stop_token& stop, const Progress& progress,
             const std::function<void(std::size_t index)>& job) {
    std::mutex reporting;
    double done = 0;
    const bool allRan = parallelFor(count, threads, stop, [&](std::size_t index, int /*worker*/) {
        job(index);
        const std::scoped_lock lock(reporting);
        if (progress)
            progress(++done / static_cast<double>(count));
    });
    if (!allRan)
        throw Stopped();
}

} // namespace tensai
