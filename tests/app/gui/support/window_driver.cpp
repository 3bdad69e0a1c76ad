#include "tests/app/gui/support/window_driver.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QStyle>
#include <QTest>

namespace tensai::test {

WindowDriver::WindowDriver(const PackPtr& pack) {
    if (pack)
        Workspace(file("library.sqlite")).importPack(*pack);
    start();
}

void WindowDriver::restart() {
    window_->close();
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

void WindowDriver::settle() const {
    QCoreApplication::processEvents();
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

QString clipboardText() {
    return QGuiApplication::clipboard()->text();
}

} // namespace tensai::test
