#pragma once

#include "app/gui/shell/page.h"

#include <QMenu>

namespace tensai::gui {

void copyTeamCode(const Context& context, const Team& team);

/// The text is written in the background, since there may be thousands.
void copyTeamText(const Context& context, QWidget* asker, std::vector<Team> teams);

/// Every way out for the current team, and for all teams at once.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(const Context& context, QWidget* parent);

private:
    const Team& team() const;
    std::vector<Team> allTeams() const;

    void addItem(const char* objectName, const QString& text, const std::function<void()>& chosen);
    void save(const QString& suggestedName, const QString& filter, std::function<QByteArray()> content);
    void saveText(const QString& name, std::vector<Team> teams);
    void savePicture();

    const Context& context_;
};

} // namespace tensai::gui
