#pragma once

#include "app/gui/calculator/grid_model.h"
#include "app/gui/calculator/tokens.h"

#include <QHeaderView>

namespace tensai::gui {

/// One side's commands along a margin of the grid, each with how often the best mix picks it.
class GridHeader : public QHeaderView {
    Q_OBJECT

public:
    GridHeader(const GridModel& grid, Qt::Orientation orientation, QWidget* parent);

    QSize sizeHint() const override;

    /// The section of the chosen cell.
    void setChosen(int section);

protected:
    void paintEvent(QPaintEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;

private:
    QIcon iconAt(int section) const;
    TokenLine kindAt(int section) const;
    Token oddsAt(int section) const;
    void paintRow(QPainter& painter, QRect rect, int section, Tone tone) const;
    void paintColumn(QPainter& painter, const QRect& rect, int section, Tone tone) const;
    int paintOdds(QPainter& painter, const QRect& rect, int section) const;

    const GridModel& grid_;
    Side side_;
    TokenPainter tokens_;
    int chosen_ = -1;
};

} // namespace tensai::gui
