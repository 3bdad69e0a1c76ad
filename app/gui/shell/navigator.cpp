#include "app/gui/shell/navigator.h"

#include "model/text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tensai::gui {

void Navigator::copy(const QString& text, const QString& confirmation) {
    QGuiApplication::clipboard()->setText(text);
    notify(confirmation);
}

std::function<void(const QString&)> Navigator::tellingOfFile() {
    return [this](const QString& path) { notify(fill(Tr::tr("Saved %1."), path)); };
}

void Navigator::setCurrentTeam(std::optional<TeamId> team) {
    if (std::exchange(currentTeam_, team) != team)
        emit currentTeamChanged();
}

} // namespace tensai::gui
