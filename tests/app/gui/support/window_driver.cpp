#include "tests/app/gui/support/window_driver.h"

#include "app/gui/widgets/errand.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QStyle>
#include <QTest>
#include <QWindow>

namespace tensai::test {

WindowDriver::WindowDriver(const PackPtr& pack) {
    if (pack)
        Workspace(file("library.sqlite")).importPack(*pack);
    start();
}

std::vector<TeamId> WindowDriver::addTeams(const std::vector<Team>& teams, const QString& folder) const {
    return addTeamsTo(context().teams, teams, folder);
}

void WindowDriver::restart() {
    window_->close();
    if (!QTest::qWaitFor([this] { return !window_->isVisible(); }, 60'000))
        qFatal("The window did not close");
    window_.reset();
    workspace_.reset();
    start();
}

void WindowDriver::start() {
    workspace_ = std::make_unique<Workspace>(file("library.sqlite"));
    window_ = std::make_unique<gui::MainWindow>(*workspace_);
    window_->resize(1280, 720);
    window_->show();
    settle();
}

QWidget* WindowDriver::top() const {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? dialog : window_.get();
}

QWidget* WindowDriver::lookFor(const QString& name) const {
    for (const QWidget* root : {top(), static_cast<QWidget*>(window_.get())}) {
        for (QWidget* widget : root->findChildren<QWidget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
    }
    return nullptr;
}

void WindowDriver::click(const QString& name) const {
    settle();
    QWidget* widget = find(name);
    if (!widget->isEnabled())
        qFatal("%s is disabled", qPrintable(name));
    // Only a check box's own box and text take a click.
    const bool hasIndicator = widget->inherits("QCheckBox") || widget->inherits("QRadioButton");
    QTest::mouseClick(widget, Qt::LeftButton, {}, hasIndicator ? QPoint(6, widget->height() / 2) : QPoint());
    settle();
}

void WindowDriver::click(QAbstractItemView& view, const QModelIndex& index) const {
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    settle();
}

void WindowDriver::trigger(const QString& actionName) const {
    auto* action = window_->findChild<QAction*>(actionName);
    if (action == nullptr || !action->isEnabled())
        qFatal("No enabled action named %s", qPrintable(actionName));
    action->trigger();
    settle();
}

void WindowDriver::type(const QString& text) const {
    settle();
    QTest::keyClicks(top()->focusWidget(), text);
    settle();
}

void WindowDriver::press(const QKeySequence& keys) const {
    settle();
    QTest::keySequence(top()->focusWidget() != nullptr ? top()->focusWidget() : top(), keys);
    settle();
}

void WindowDriver::paste(const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
    press(QKeySequence::Paste);
}

void WindowDriver::drop(const QStringList& paths) const {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    // Sent to the native window, so that Qt finds the widget under the pointer as it would in a real drag.
    const QPoint middle = window_->rect().center();
    QDragEnterEvent entering(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_->windowHandle(), &entering);
    if (!entering.isAccepted())
        qFatal("The window does not take the drop");
    QDropEvent dropping(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_->windowHandle(), &dropping);
    settle();
}

void WindowDriver::chooseFile(const QString& path) const {
    auto* name = find<QLineEdit>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

QString WindowDriver::dismissMessage() const {
    auto* box = qobject_cast<QMessageBox*>(top());
    if (box == nullptr)
        qFatal("No message is shown");
    QString text = box->text();
    press(Qt::Key_Escape);
    return text;
}

QString WindowDriver::notice() const {
    return find<QLabel>("notice")->text();
}

bool WindowDriver::isWaiting() const {
    const LibraryQueue::State state = workspace_->queue().state();
    return state == LibraryQueue::State::Saving || state == LibraryQueue::State::Working ||
           std::ranges::any_of(window_->findChildren<gui::Errand*>(), &gui::Job::isRunning);
}

void WindowDriver::settle() const {
    QCoreApplication::processEvents();
    while (isWaiting())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (QApplication::activePopupWidget() == nullptr && QApplication::activeWindow() != top()) {
        top()->activateWindow();
        if (!QTest::qWaitForWindowActive(top()))
            qFatal("The window did not become active");
    }
    QCoreApplication::processEvents();
}

void WindowDriver::screenshot(const QString& name) const {
    if (const QString folder = qEnvironmentVariable("TENSAI_SCREENSHOTS"); !folder.isEmpty()) {
        settle();
        top()->grab().save(folder + '/' + name + ".png");
    }
}

std::vector<TeamId> addTeamsTo(gui::TeamsDocument& document, const std::vector<Team>& teams,
                               const QString& folder) {
    std::vector<TeamId> added;
    document.add(teams, folder, "Add", {&document, [&](const std::vector<TeamId>& ids) { added = ids; }, {}});
    return added;
}

QString clipboardText() {
    return QGuiApplication::clipboard()->text();
}

} // namespace tensai::test
