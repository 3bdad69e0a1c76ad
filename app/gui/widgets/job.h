#pragma once

#include <QObject>

#include <functional>
#include <list>
#include <stop_token>
#include <thread>

namespace tensai::gui {

/// Long work on a thread of its own. Starting again cancels the run before without waiting for it, and
/// nothing that a cancelled run posts is ever delivered. Only destruction waits.
class Job : public QObject {
    Q_OBJECT

public:
    /// The work's link to the window.
    class Run {
    public:
        Run(Job& job, std::stop_token stop) : job_(job), stop_(std::move(stop)) {}

        const std::stop_token& stop() const { return stop_; }

        /// Calls `delivery` on the window's thread. Safe from any thread.
        void post(std::function<void()> delivery) const;

    private:
        Job& job_;
        std::stop_token stop_;
    };

    using QObject::QObject;
    ~Job() override;

    /// `work` must own whatever it reads. An `Error` that it throws becomes `failed`.
    void start(std::function<void(const Run&)> work);
    void cancel();
    bool isRunning() const { return running_; }

signals:
    /// After the last delivery of a run that was not cancelled.
    void finished();
    void failed(const QString& message);

private:
    std::list<std::jthread> threads_;
    bool running_ = false;
};

} // namespace tensai::gui
