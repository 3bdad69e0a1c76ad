#pragma once

#include "app/gui/calculator/adviser.h"

#include <QAbstractTableModel>

namespace tensai::gui {

/// The document's grid with the adviser's findings: typed for those who paint it, and in words for tooltips
/// and screen readers.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    GridModel(const CalculationDocument& document, const Adviser& adviser, QObject* parent);

    static constexpr Side sideOf(Qt::Orientation header) {
        return header == Qt::Vertical ? Side::First : Side::Second;
    }

    /// Only while it has rows.
    const Scene& scene() const { return *scene_; }
    const Advice* advice() const { return adviser_.advice(); }
    const CommandChoice& choiceAt(Side side, int section) const {
        return scene_->grid.choices(side)[section];
    }
    const Cell* cellAt(const QModelIndex& index) const;
    QModelIndex indexOf(Commands commands) const;

    /// From -1, the worst for the first side, to 1, by what the grid is coloured by. None while unknown.
    std::optional<double> heatOf(const Cell& cell) const;

    /// What the cell is worth, when the grid is coloured by that and it is known.
    std::optional<double> shownValueOf(const Cell& cell) const;

    /// Why a command cannot be used, and when it can again.
    QString hindranceAt(Side side, int section) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Takes the document's new scene.
    void reload();

    /// The same scene, with other advice or colours.
    void repaint();

private:
    bool showsLongRun() const;
    int countOf(Side side) const;
    QString textOf(const Cell& cell) const;
    QString textOf(Side side, int section) const;

    const CalculationDocument& document_;
    const Adviser& adviser_;
    ScenePtr scene_;
    double valueSpread_ = 0; ///< How far the shown cells' values stray from the position's.
};

} // namespace tensai::gui
