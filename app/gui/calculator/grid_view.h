#pragma once

#include "app/gui/calculator/grid_header.h"

#include <QTableView>

namespace tensai::gui {

class Label;

/// The outcome grid. Its current cell is the document's chosen one.
class GridView : public QTableView {
    Q_OBJECT

public:
    GridView(CalculationDocument& document, const Adviser& adviser);

    /// Takes the document's new scene.
    void reload();

    QSize minimumSizeHint() const override { return {400, 150}; }

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChoice();
    void fitSections(Side side);
    void paintHindrances(QPainter& painter, Side side) const;

    /// Where a column's words can start without a row's crossing them.
    int belowHinderedMoves() const;

    CalculationDocument& document_;
    GridModel* grid_;
    PerSide<GridHeader*> headers_;
    Label* corner_;
    bool following_ = false; ///< The current cell is being set by the document, not by the user.
};

} // namespace tensai::gui
