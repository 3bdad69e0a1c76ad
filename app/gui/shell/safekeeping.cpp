#include "app/gui/shell/safekeeping.h"

#include "app/gui/widgets/dialogs.h"
#include "db/library.h"
#include "model/text.h"

#include <QGuiApplication>

namespace tensai::gui {

using namespace std::chrono_literals;

Safekeeping::Safekeeping(const Context& context, QWidget& window)
    : QObject(&window), context_(context), window_(window) {
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            context_.teams.refresh();
    });
    connect(&backup_, &Job::failed, this, [this](const QString& message) {
        showError(&window_, Tr::tr("Today's backup could not be made."), message);
        backupTimer_.stop();
    });
    connect(&context_.teams, &TeamsDocument::foundDamage, this, &Safekeeping::offerRecovery);
    connect(&backupTimer_, &QTimer::timeout, this, &Safekeeping::backUpIfDue);
    backupTimer_.start(5s); // Once the start is out of the way.
}

void Safekeeping::backUpIfDue() {
    backupTimer_.start(1h);
    backup_.start([this, path = context_.workspace.library().path()](const Job::Run& run) {
        try {
            db::backUpIfDue(path);
        } catch (const db::DamagedLibrary& damage) {
            run.post([this, message = damage.message()] { offerRecovery(message); });
        }
    });
}

void Safekeeping::offerRecovery(const QString& damage) {
    confirm(&window_, damage,
            Tr::tr("You can export your teams first. This is offered again at the next start."),
            Tr::tr("Recover now"), [] { QCoreApplication::exit(recoveryWanted); });
}

void Safekeeping::askToRestore() {
    askFileToOpen(
        &window_, Tr::tr("Add what is missing from a backup"), Tr::tr("Libraries (*.sqlite);;All files (*)"),
        [this](const QString& path) {
            context_.navigator.notify(context_.workspace.restore(path).summary());
        },
        db::backupFolder(context_.workspace.library().path()));
}

} // namespace tensai::gui
