#pragma once

#include <QMenu>

namespace tensai::gui {

class ManualWindow;
class PageStack;

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(const PageStack& pages, QWidget* window);

    void showTopic(const QString& topic);

private:
    ManualWindow* manual_ = nullptr;
};

} // namespace tensai::gui
