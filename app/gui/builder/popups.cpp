#include "app/gui/builder/popups.h"

#include "app/gui/builder/pick_list.h"
#include "app/gui/builder/picker.h"
#include "app/gui/builder/team_rows.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

/// Under its anchor if there is room in the window, and else beside it.
QPoint cornerFor(const QWidget& anchor, QSize size) {
    const QRect from(anchor.mapToGlobal(QPoint()), anchor.size());
    const QRect room = anchor.window()->geometry();
    QPoint corner = from.bottomLeft() + QPoint(0, tightGap);
    if (corner.y() + size.height() > room.bottom()) {
        const bool toTheRight = from.center().x() < room.center().x();
        corner = {toTheRight ? from.right() + tightGap : from.left() - size.width() - tightGap, from.top()};
    }
    return {std::max(room.left(), std::min(corner.x(), room.right() - size.width())),
            std::max(room.top(), std::min(corner.y(), room.bottom() - size.height()))};
}

} // namespace

QWidget* popUp(QWidget& anchor, QLayout* content, QSize size) {
    auto* card = new Card(content);
    card->setParent(&anchor, Qt::Popup);
    card->setAttribute(Qt::WA_DeleteOnClose);
    size = size.boundedTo(anchor.window()->size());
    card->setGeometry({cornerFor(anchor, size), size});
    card->show();
    return card;
}

void popUpPicker(QWidget& anchor, const Draft& draft, BuildField field,
                 std::function<void(const Member&)> picked, const QString& typed,
                 const Opposition& opposition) {
    auto* picker = new Picker;
    picker->setOpposition([opposition] { return opposition; });
    picker->setField(draft, field);
    QWidget* popup = named(popUp(anchor, column({picker}), {540, 560}), "pickerPopup", titleOf(field));
    picker->startSearch(typed);
    QObject::connect(picker, &Picker::picked, popup,
                     [popup, picked = std::move(picked)](const Member& member) {
                         popup->close();
                         picked(member);
                     });
}

void popUpTeamChooser(QWidget& anchor, const TeamsDocument& teams, std::function<void(TeamId)> chosen) {
    QLineEdit* search = searchBox("teamChooserSearch", Tr::tr("Search your teams"));
    auto* list = named(new PickList(*search), "teamChooserList", Tr::tr("Saved teams"));
    auto* model = new TeamListModel(teams, TeamListModel::Scope::TeamsWithMembers, list);
    list->setModel(model);
    list->setItemDelegate(new TeamRows(*model, list));
    list->setHeaderHidden(true);
    list->setEmptyText(Tr::tr("No saved team fits. Teams are built on the Teams page."));
    const auto showFound = [list, model] {
        list->expandAll();
        list->setCurrentIndex(model->firstTeam());
    };
    showFound();
    QObject::connect(model, &QAbstractItemModel::modelReset, list, showFound);
    QObject::connect(search, &QLineEdit::textChanged, model, &TeamListModel::search);

    QWidget* popup = named(popUp(anchor, column({search, {list, 1}}), {280, 420}), "teamChooser",
                           Tr::tr("Choose a saved team"));
    search->setFocus();
    QObject::connect(list, &PickList::picked, popup,
                     [=, chosen = std::move(chosen)](const QModelIndex& index) {
                         if (const SavedTeam* saved = model->teamAt(index)) {
                             popup->close();
                             chosen(saved->id);
                         } else {
                             list->setExpanded(index, !list->isExpanded(index));
                         }
                     });
}

} // namespace tensai::gui
