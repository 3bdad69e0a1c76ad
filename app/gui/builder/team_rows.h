#pragma once

#include "app/gui/builder/team_list_model.h"
#include "app/gui/theme/colors.h"
#include "model/legality.h"

#include <QStyledItemDelegate>

namespace tensai::gui {

/// A team's legality in a word, with a glyph and a tone.
struct Standing {
    QString word;
    QString glyph;
    Tone tone{};
};

Standing standingOf(Severity worst);
Standing standingOf(const std::vector<TeamProblem>& problems);

/// Its name, a mark unless it is legal, and six emblems.
void paintTeamRow(QPainter& painter, const QRect& rect, const Pack& pack, const Team& team);
int teamRowHeight();

/// Draws the rows of a `TeamListModel`.
class TeamRows : public QStyledItemDelegate {
    Q_OBJECT

public:
    TeamRows(const TeamListModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const TeamListModel& model_;
    int teamHeight_ = teamRowHeight(); ///< Kept, since a view may ask for each of thousands of rows.
};

} // namespace tensai::gui
