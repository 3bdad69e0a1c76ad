#include "app/gui/widgets/job.h"

#include "app/core/thread_priority.h"
#include "model/error.h"

namespace tensai::gui {

void Job::Run::post(std::function<void()> delivery) const {
    QMetaObject::invokeMethod(
        &job_,
        [stop = stop_, delivery = std::move(delivery)] {
            if (!stop.stop_requested())
                delivery();
        },
        Qt::QueuedConnection);
}

Job::~Job() {
    cancel();
}

void Job::start(std::function<void(const Run&)> work) {
    cancel();
    running_ = true;
    const auto thread = threads_.emplace(threads_.end());
    *thread = std::jthread([this, thread, work = std::move(work)](const std::stop_token& stop) {
        lowerThreadPriority();
        const Run run(*this, stop);
        try {
            work(run);
        } catch (const Error& error) {
            run.post([this, message = error.message()] { emit failed(message); });
        }
        run.post([this] {
            running_ = false;
            emit finished();
        });
        QMetaObject::invokeMethod(this, [this, thread] { threads_.erase(thread); }, Qt::QueuedConnection);
    });
}

void Job::cancel() {
    running_ = false;
    for (std::jthread& thread : threads_)
        thread.request_stop();
}

} // namespace tensai::gui
