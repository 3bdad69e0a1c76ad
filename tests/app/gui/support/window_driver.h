#pragma once

#include "app/gui/shell/main_window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QTemporaryDir>

namespace tensai::test {

/// The real window on a library of its own, used as a person would. A step that cannot be done ends the run.
class WindowDriver {
public:
    /// With a pack, that one is imported and current; without, the starter pack is.
    explicit WindowDriver(const PackPtr& pack = nullptr);

    gui::MainWindow& window() const { return *window_; }
    Workspace& workspace() const { return *workspace_; }
    const gui::Context& context() const { return window_->context(); }

    /// A path in a folder that lasts as long as the driver.
    QString file(const QString& name) const { return folder_.filePath(name); }

    /// Saves teams, as an undo step, and waits for them to appear.
    std::vector<TeamId> addTeams(const std::vector<Team>& teams, const QString& folder = {}) const;

    /// Closes the window and the library, and opens both again.
    void restart();

    /// The visible widget with this name, in the dialog or popup on top if it has one, else in the window.
    template <class Widget = QWidget>
    Widget* find(const QString& name) const {
        auto* widget = qobject_cast<Widget*>(lookFor(name));
        if (widget == nullptr)
            qFatal("No visible %s named %s", Widget::staticMetaObject.className(), qPrintable(name));
        return widget;
    }
    QWidget* lookFor(const QString& name) const;

    /// The popup or dialog on top, or else the window.
    QWidget* top() const;

    void click(const QString& name) const;
    void click(QAbstractItemView& view, const QModelIndex& index) const;

    /// Chooses a menu item by its object name.
    void trigger(const QString& actionName) const;

    /// Clicks the rail's button for a page, such as "teams".
    void showPage(const QString& key) const { click(key + "PageButton"); }

    // These go to whatever has the focus.
    void type(const QString& text) const;
    void press(const QKeySequence& keys) const;

    /// Puts text on the clipboard and presses Ctrl+V.
    void paste(const QString& text) const;

    /// Drops files on the window, as from a file manager.
    void drop(const QStringList& paths) const;

    /// Answers the file dialog that is open.
    void chooseFile(const QString& path) const;

    /// Closes the message box that is open, and returns its text.
    QString dismissMessage() const;

    /// The status bar's message.
    QString notice() const;

    /// Lets pending events run, waits for the library and for files, and gives the focus to the dialog on top
    /// or else the window.
    void settle() const;

    /// Saves the window, or the dialog on top, as NAME.png in the folder $TENSAI_SCREENSHOTS, if that is set.
    void screenshot(const QString& name) const;

private:
    void start();
    bool isWaiting() const;

    QTemporaryDir folder_;
    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<gui::MainWindow> window_;
};

/// Adds teams as one undo step, and waits for their ids.
std::vector<TeamId> addTeamsTo(gui::TeamsDocument& document, const std::vector<Team>& teams,
                               const QString& folder = {});

QString clipboardText();

} // namespace tensai::test
