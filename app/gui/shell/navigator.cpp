#include "app/gui/shell/navigator.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tensai::gui {

void Navigator::copy(const QString& text, const QString& confirmation) {
    QGuiApplication::clipboard()->setText(text);
    notify(confirmation);
}

void Navigator::setCurrentTeam(std::optional<TeamId> team) {
    if (std::exchange(currentTeam_, team) != team)
        emit currentTeamChanged();
}

} // namespace tensai::gui
