#pragma once

#include "app/gui/shell/page.h"
#include "app/gui/widgets/job.h"

#include <QMenu>

namespace tensai::gui {

void copyTeamCode(const Context& context, const Team& team);
void copyTeamText(const Context& context, const std::vector<Team>& teams);

/// Every way out for the current team, and for all teams at once.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(const Context& context, QWidget* parent);

private:
    const Team& team() const;
    void writeAllTeams(const std::function<void(const QString& text)>& written);

    void addItem(const char* objectName, const QString& text, const std::function<void()>& chosen);
    void save(const QString& suggestedName, const QString& filter, const QByteArray& content);
    void saveText(const QString& name, const QString& text);
    void savePicture();

    const Context& context_;
    Job writing_;
};

} // namespace tensai::gui
