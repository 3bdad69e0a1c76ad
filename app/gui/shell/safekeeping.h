#pragma once

#include "app/gui/shell/page.h"
#include "app/gui/widgets/job.h"

#include <QTimer>

namespace tensai::gui {

/// The window's part in losing nothing: daily backups, restoring one, and noticing other programs' edits.
class Safekeeping : public QObject {
    Q_OBJECT

public:
    /// What the event loop ends with when the library has proved damaged and the user wants to recover.
    static constexpr int recoveryWanted = 3;

    Safekeeping(const Context& context, QWidget& window);

    void askToRestore();

private:
    void backUpIfDue();
    void offerRecovery(const QString& damage);

    Context context_;
    QWidget& window_;
    QTimer backupTimer_;
    Job backup_;
};

} // namespace tensai::gui
