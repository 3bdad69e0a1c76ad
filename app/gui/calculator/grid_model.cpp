#include "app/gui/calculator/grid_model.h"

#include "app/gui/widgets/label.h"
#include "calc/explain/advice.h"
#include "calc/explain/outlook.h"
#include "calc/explain/phrases.h"
#include "calc/explain/summary.h"
#include "model/descriptions.h"
#include "model/text.h"

namespace tensai::gui {

GridModel::GridModel(const CalculationDocument& document, const Adviser& adviser, QObject* parent)
    : QAbstractTableModel(parent), document_(document), adviser_(adviser) {}

const Cell* GridModel::cellAt(const QModelIndex& index) const {
    return index.isValid() ? scene_->grid.at(index.row(), index.column()) : nullptr;
}

QModelIndex GridModel::indexOf(Commands commands) const {
    return index(scene_->grid.find(Side::First, commands[Side::First]).value_or(-1),
                 scene_->grid.find(Side::Second, commands[Side::Second]).value_or(-1));
}

std::optional<double> GridModel::heatOf(const Cell& cell) const {
    constexpr double swingOfDeepestColour = 0.6;
    if (!showsLongRun())
        return (cell.courses.front().hpSwing() + cell.courses.back().hpSwing()) / 2 / swingOfDeepestColour;
    const auto value = shownValueOf(cell);
    return value && valueSpread_ > 0 ? std::optional((*value - advice()->solution.value) / valueSpread_)
                                     : std::nullopt;
}

std::optional<double> GridModel::shownValueOf(const Cell& cell) const {
    if (!showsLongRun() || advice() == nullptr || !advice()->solution.matrix)
        return std::nullopt;
    return (*advice()->solution.matrix)[cell.commands];
}

QString GridModel::hindranceAt(Side side, int section) const {
    const CommandChoice& choice = choiceAt(side, section);
    const State& state = scene_->state();
    QString why = hindranceText(scene_->naming, state, side, choice);
    if (choice.hindrance != Hindrance::CannotPay)
        return why;
    const ReadyMove& move = *moveOf(scene_->setup, state, side, choice.command);
    return fill(Tr::tr("%1: %2"), why, readinessText(readinessOf(scene_->setup, state, side, move)));
}

int GridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(Side::First);
}

int GridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(Side::Second);
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const {
    return cellAt(index) != nullptr ? Qt::ItemIsEnabled : Qt::NoItemFlags;
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
        return {};
    const Cell* cell = cellAt(index);
    const QString text = cell != nullptr ? textOf(*cell)
                         : choiceAt(Side::First, index.row()).hindrance
                             ? textOf(Side::First, index.row())
                             : textOf(Side::Second, index.column());
    return role == Qt::ToolTipRole ? plainTooltip(text) : text;
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const Side side = sideOf(orientation);
    if (section < 0 || section >= countOf(side))
        return {};
    switch (role) {
    case Qt::DisplayRole: return scene_->nameOf(side, choiceAt(side, section).command);
    case Qt::AccessibleTextRole: return textOf(side, section);
    case Qt::ToolTipRole: return plainTooltip(textOf(side, section));
    default: return {};
    }
}

void GridModel::reload() {
    const ScenePtr& next = document_.scene();
    const bool sameShape = scene_ && next && std::ranges::all_of(every<Side>, [&](Side side) {
                               return next->grid.choices(side).size() == scene_->grid.choices(side).size();
                           });
    // A reset would lose the place that the user has scrolled to.
    if (!sameShape)
        beginResetModel();
    scene_ = next;
    if (!sameShape)
        endResetModel();
    repaint();
}

void GridModel::repaint() {
    if (rowCount() == 0)
        return;
    valueSpread_ = 0;
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const Cell* cell = scene_->grid.at(row, column);
            if (const auto value = cell != nullptr ? shownValueOf(*cell) : std::nullopt)
                valueSpread_ = std::max(valueSpread_, std::abs(*value - advice()->solution.value));
        }
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

bool GridModel::showsLongRun() const {
    // A replacement swings no HP, so its cells have nothing else to show.
    return document_.settings().colouring == Colouring::LongRun || isReplacementStep(scene_->state());
}

int GridModel::countOf(Side side) const {
    return scene_ ? static_cast<int>(scene_->grid.choices(side).size()) : 0;
}

QString GridModel::textOf(const Cell& cell) const {
    QString text = cellSummary(scene_->naming, scene_->state(), cell);
    if (advice() != nullptr && advice()->solution.matrix) {
        text += '\n' + fill(Tr::tr("In the long run this is worth %1 to you."),
                            valueText((*advice()->solution.matrix)[cell.commands]));
    }
    return text;
}

QString GridModel::textOf(Side side, int section) const {
    const auto& [command, hindrance] = choiceAt(side, section);
    QStringList lines{scene_->nameOf(side, command)};
    if (const ReadyMove* move = moveOf(scene_->setup, scene_->state(), side, command))
        lines << describe(*move->technique, scene_->setup.rules());
    if (hindrance) {
        lines << fill(Tr::tr("Cannot be used (%1)."), hindranceAt(side, section));
    } else if (const auto* beaten = advice() != nullptr ? advice()->beatenAt(side, command) : nullptr) {
        lines << fill(Tr::tr("Never worth picking: %1."),
                      beatenText(scene_->naming, scene_->state(), side, *beaten));
    } else if (advice() != nullptr) {
        lines << fill(Tr::tr("The best mix picks it %1 of the time."),
                      oddsText(advice()->solution.mixes[side][command]));
    }
    return lines.join('\n');
}

} // namespace tensai::gui
