#include "app/gui/calculator/essence_view.h"

#include "app/gui/calculator/forecast_chart.h"
#include "app/gui/calculator/side_toggle.h"
#include "app/gui/calculator/strike_entry.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/explain/outlook.h"
#include "calc/explain/phrases.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr int turnsForecast = 6;

TableEntry availabilityEntry(const ActionAvailability& action) {
    if (action.availability == Availability::Usable)
        return {.text = Tr::tr("Yes"), .tone = Tone::Warning};
    if (!action.inAnyBuild)
        return {.text = Tr::tr("Not with any build"),
                .tooltip =
                    Tr::tr("No move or weapon that it could have would let it use this action type now.")};
    return {action.availability == Availability::Hindered ? Tr::tr("Not this turn")
                                                          : Tr::tr("Not in this build")};
}

} // namespace

EssenceView::EssenceView(CalculationDocument& document)
    : DetailView(document), side_(new SideToggle("payer")),
      moves_(new ResultTable("readiness", Tr::tr("When each move can be paid for"))),
      forecastTitle_(caption({})->elided()), forecast_(new ForecastChart),
      actions_(new ResultTable("opposingActions",
                               Tr::tr("The action types that the opponent can use this turn"))) {
    side_->setLabel(Side::First, Tr::tr("Your essence"));
    side_->setLabel(Side::Second, Tr::tr("Their essence"));
    moves_->setSelectionMode(QAbstractItemView::SingleSelection);
    setContent(row({{column({row({side_, Stretch{}}), moves_}, tightGap), 8},
                    {column({forecastTitle_, {forecast_, 100}, Stretch{}}, tightGap), 5},
                    {actions_, 5}},
                   wideGap));
    connect(side_, &SideToggle::chosen, this, &EssenceView::invalidate);
    connect(moves_, &QTableWidget::currentCellChanged, this, &EssenceView::showForecast);
}

void EssenceView::refresh() {
    showMoves(side_->side());
    showForecast();
    showActions(opponentOf(side_->side()));
}

void EssenceView::showMoves(Side side) {
    const Scene& now = scene();
    std::vector<TableRow> rows;
    listed_.clear();
    for (const CommandChoice& choice : now.grid.choices(side)) {
        const ReadyMove* move = moveOf(now.setup, now.state(), side, choice.command);
        if (move == nullptr)
            continue;
        const Readiness readiness = readinessOf(now.setup, now.state(), side, *move);
        const Tone tone = readiness.resting == 0 ? Tone::Plain : Tone::Warning;
        listed_.push_back(choice.command);
        rows.push_back({moveEntry(*move, now.setup.rules()),
                        {costText(*move)},
                        {waitText(readiness.resting), {}, tone},
                        {waitText(readiness.otherwise), {}, tone}});
    }
    moves_->setRows({{Tr::tr("Can be paid for…")},
                     {Tr::tr("Cost")},
                     {Tr::tr("If it rests")},
                     {.text = Tr::tr("If not"),
                      .tooltip = Tr::tr("If it does not rest, but spends nothing from that bar")}},
                    rows);
    const auto chosen = std::ranges::find(listed_, document().cell()->commands[side]);
    moves_->markRow(chosen == listed_.end() ? 0 : static_cast<int>(chosen - listed_.begin()));
}

void EssenceView::showForecast() {
    const Scene& now = scene();
    const Side side = side_->side();
    const Command command = moves_->currentRow() >= 0 ? listed_[moves_->currentRow()] : Command::rest();
    forecastTitle_->setText(fill(Tr::tr("%1 as often as it can pay"), now.nameOf(side, command)));
    forecast_->setForecast(forecastOf(now.setup, now.state(), side, command, turnsForecast),
                           now.setup.rules().essenceCap);
}

void EssenceView::showActions(Side side) {
    const auto available = actionsAvailable(scene().setup, scene().state(), side);
    std::vector<TableRow> rows;
    rows.reserve(enumSize<Action>);
    for (const Action action : every<Action>)
        rows.push_back(
            {{labelOf(action), iconOf(std::optional(action))}, availabilityEntry(available[action])});
    actions_->setRows({{Tr::tr("Action type")}, {fill(Tr::tr("Open to %1?"), scene().nameOf(side))}}, rows);
}

} // namespace tensai::gui
