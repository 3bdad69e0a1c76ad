#include "tests/app/gui/teams/teams_driver.h"

#include "model/formats/team_text.h"
#include "tests/support/fixtures.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QTest>

namespace tensai::test {

TeamsDriver::TeamsDriver() : WindowDriver(samplePack()) {}

TeamId TeamsDriver::addEmberWall(const QString& name, const QString& folder) const {
    Team team = readTeams(context().pack(), readData("team.txt")).teams.front();
    if (!name.isEmpty())
        team.name = name;
    const TeamId id = addTeams({team}, folder).front();
    settle();
    return id;
}

const SavedTeam& TeamsDriver::current() const {
    return context().teams.teams().at(context().navigator.currentTeam().value());
}

QString TeamsDriver::currentAsText() const {
    return writeTeamText(context().pack(), {&current().team, 1});
}

QString TeamsDriver::creatures() const {
    QStringList names;
    for (const Member& member : current().team.members)
        names << context().pack().creatures[member.creature].name;
    return names.join(' ');
}

QString TeamsDriver::textOf(const QString& name) const {
    settle();
    const QWidget* widget = find(name);
    for (const char* property : {"text", "plainText"}) {
        if (widget->property(property).isValid())
            return widget->property(property).toString();
    }
    return widget->accessibleDescription();
}

QStringList TeamsDriver::rowsOf(const QString& name) const {
    const QAbstractItemModel& model = *find<QAbstractItemView>(name)->model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        const QModelIndex index = model.index(row, 0);
        if (!model.hasChildren(index))
            rows << index.data().toString();
        for (int child = 0; child < model.rowCount(index); ++child)
            rows << index.data().toString() + '/' + model.index(child, 0, index).data().toString();
    }
    return rows;
}

QModelIndex TeamsDriver::rowNamed(const QString& list, const QString& text) const {
    const QAbstractItemModel& model = *find<QAbstractItemView>(list)->model();
    const auto found = model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchRecursive);
    if (found.isEmpty())
        qFatal("No row named %s", qPrintable(text));
    return found.front();
}

void TeamsDriver::clickRow(const QString& list, const QString& text) const {
    click(*find<QAbstractItemView>(list), rowNamed(list, text));
}

void TeamsDriver::chooseFromMenu(const QString& row, const QString& item) const {
    auto* list = find<QAbstractItemView>("teamList");
    const QPoint point = list->visualRect(rowNamed("teamList", row)).center();
    QTest::mouseClick(list->viewport(), Qt::RightButton, {}, point);
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, list->viewport()->mapToGlobal(point));
    QCoreApplication::sendEvent(list->viewport(), &event);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    const QList<QAction*> actions = menu->actions();
    const auto action = std::ranges::find(actions, item, &QAction::objectName);
    if (action == actions.end())
        qFatal("No menu item named %s", qPrintable(item));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
    settle();
}

void TeamsDriver::enter(const QString& text) const {
    type(text);
    press(Qt::Key_Return);
}

} // namespace tensai::test
