#include "app/gui/widgets/errand.h"

#include "app/gui/widgets/dialogs.h"

#include <QPointer>
#include <QWidget>

namespace tensai::gui {

void Errand::run(QWidget* asker, const QString& failure, std::function<Delivery()> work) {
    QWidget* window = asker->window();
    auto* errand = new Errand(window);
    connect(errand, &Job::failed, window,
            [=](const QString& message) { showError(window, failure, message); });
    connect(errand, &Job::finished, errand, &QObject::deleteLater);
    errand->start([asker = QPointer(asker), failure, work = std::move(work)](const Run& run) {
        run.post([asker, failure, delivery = work()] {
            if (asker && delivery)
                attempt(asker, failure, delivery);
        });
    });
}

} // namespace tensai::gui
