#pragma once

#include "app/gui/shell/page.h"
#include "app/gui/widgets/job.h"

#include <QTimer>

namespace tensai::gui {

/// The window's part in losing nothing: daily backups, restoring one, noticing other programs' edits, and
/// staying open while an edit is not saved.
class Safekeeping : public QObject {
    Q_OBJECT

public:
    /// What the event loop ends with when the library has proved damaged and the user wants to recover.
    static constexpr int recoveryWanted = 3;

    Safekeeping(const Context& context, QWidget& window);

    void askToRestore();

    /// If not, the window is closed as soon as everything is saved, or the user is asked what to do.
    bool allowsClosing();

private:
    enum class Closing : std::uint8_t { No, OnceSaved, Regardless };

    void tellOfTrouble();
    void closeIfAsked();
    void backUpIfDue();
    void offerRecovery(const QString& damage);

    Context context_;
    QWidget& window_;
    Closing closing_ = Closing::No;
    QTimer backupTimer_;
    Job backup_;
};

} // namespace tensai::gui
