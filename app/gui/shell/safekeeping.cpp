#include "app/gui/shell/safekeeping.h"

#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/errand.h"
#include "db/library.h"
#include "model/text.h"

#include <QApplication>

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
    const LibraryQueue* queue = &context_.workspace.queue();
    connect(queue, &LibraryQueue::foundDamage, this, &Safekeeping::offerRecovery);
    connect(queue, &LibraryQueue::gotStuck, this, &Safekeeping::tellOfTrouble);
    connect(queue, &LibraryQueue::stateChanged, this, &Safekeeping::closeIfAsked, Qt::QueuedConnection);
    connect(&backupTimer_, &QTimer::timeout, this, &Safekeeping::backUpIfDue);
    backupTimer_.start(5s); // Once the start is out of the way.
}

bool Safekeeping::allowsClosing() {
    const LibraryQueue& queue = context_.workspace.queue();
    for (const Errand* errand : window_.findChildren<Errand*>()) {
        if (errand->isRunning()) {
            closing_ = Closing::OnceSaved;
            connect(errand, &Job::finished, this, &Safekeeping::closeIfAsked);
            return false;
        }
    }
    if (closing_ == Closing::Regardless || queue.state() == LibraryQueue::State::Saved)
        return true;
    closing_ = queue.state() == LibraryQueue::State::Stuck ? Closing::No : Closing::OnceSaved;
    if (closing_ == Closing::No) {
        confirm(&window_, Tr::tr("Your latest changes are not saved. Quit and lose them?"), queue.trouble(),
                Tr::tr("Quit without saving"), [this] {
                    closing_ = Closing::Regardless;
                    window_.close();
                });
    }
    return false;
}

void Safekeeping::tellOfTrouble() {
    if (closing_ == Closing::No && window_.isVisible()) {
        showError(&window_,
                  Tr::tr("Your latest changes are not saved yet. They stay in this window, and are "
                         "saved as soon as that is possible."),
                  context_.workspace.queue().trouble());
    }
}

void Safekeeping::closeIfAsked() {
    const LibraryQueue::State state = context_.workspace.queue().state();
    if (closing_ != Closing::OnceSaved || state == LibraryQueue::State::Saving ||
        state == LibraryQueue::State::Working)
        return;
    closing_ = Closing::No;
    // What was waited for may have been refused, and the user has to see that.
    if (QApplication::activeModalWidget() == nullptr)
        window_.close();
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
            const auto tell = [this](const Restored& restored) {
                context_.navigator.notify(restored.summary());
            };
            context_.workspace.restore(path,
                                       {this, tell, showingError(&window_, Tr::tr("Nothing was restored."))});
        },
        db::backupFolder(context_.workspace.library().path()));
}

} // namespace tensai::gui
