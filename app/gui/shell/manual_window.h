#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace tensai::gui {

/// The manual beside its table of contents, in a window that can stay open while the program is used.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// A page by its file's name without the ending.
    void showTopic(const QString& topic);

private:
    void listContents();

    QListWidget* contents_;
    QTextBrowser* page_;
};

} // namespace tensai::gui
