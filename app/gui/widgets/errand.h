#pragma once

#include "app/gui/widgets/job.h"

class QWidget;

namespace tensai::gui {

/// A job that runs once, is never cancelled and then deletes itself, such as reading or writing a file.
class Errand : public Job {
    Q_OBJECT

public:
    /// What is left to do on the window's thread. It may be empty.
    using Delivery = std::function<void()>;

    /// `work` must own whatever it reads. An `Error` from it or its delivery is shown under `failure`. The
    /// work outlasts `asker`, as long as its window stands; the delivery does not.
    static void run(QWidget* asker, const QString& failure, std::function<Delivery()> work);

private:
    using Job::Job;
};

} // namespace tensai::gui
