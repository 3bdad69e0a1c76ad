#include "app/gui/calculator/grid_bar.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/explain/advice.h"
#include "model/text.h"

#include <QCheckBox>
#include <QComboBox>

namespace tensai::gui {
namespace {

QString turnsAhead(int depth) {
    return counted(depth, Tr::tr("1 turn ahead"), Tr::tr("%1 turns ahead"));
}

bool picksATrade(const Solution& solution) {
    for (const Mix& mix : solution.mixes) {
        for (const Command command : mix.commands()) {
            if (command.isTrade())
                return true;
        }
    }
    return false;
}

} // namespace

GridBar::GridBar(CalculationDocument& document, const Adviser& adviser, Navigator& navigator)
    : document_(document), adviser_(adviser), standing_((new Label({}, TextStyle::Strong))->elided()),
      progress_((new Label({}, TextStyle::Small, Tone::Muted))->elided()),
      depth_(named(new QComboBox, "depth", Tr::tr("How many turns to look ahead"))),
      colouring_(named(new QComboBox, "colouring", Tr::tr("What the grid is coloured by"))),
      trades_(new QCheckBox(Tr::tr("Trades"))) {
    standing_->setObjectName("standing");
    progress_->setObjectName("progress");
    setLayout(row({{column({standing_, progress_}, 0), 1}, makeSettings(), makeActions(navigator)}));
    connect(&document, &CalculationDocument::settingsChanged, this, &GridBar::showSettings);
    connect(&adviser, &Adviser::changed, this, &GridBar::showAdvice);
    showSettings();
}

QLayout* GridBar::makeSettings() {
    depth_->addItem(Tr::tr("Look ahead: auto"));
    for (int depth = 1; depth <= maxDepth; ++depth)
        depth_->addItem(turnsAhead(depth));
    depth_->setToolTip(plainTooltip(Tr::tr("How many turns the advice looks ahead. “Auto” goes as far as "
                                           "it can in two seconds.")));
    colouring_->addItems({Tr::tr("Colour: this turn"), Tr::tr("Colour: long run")});
    colouring_->setToolTip(
        plainTooltip(Tr::tr("Green is good for you and red is bad: by the HP won and lost this "
                            "turn, or by what the cell is worth with best play after it.")));
    trades_->setObjectName("trades");
    trades_->setToolTip(plainTooltip(Tr::tr("Also show trading a weapon or trinket with the bench")));
    const auto apply = [this] {
        const int depth = depth_->currentIndex();
        document_.setSettings({.trades = trades_->isChecked() ? Trades::Shown : Trades::Hidden,
                               .colouring = static_cast<Colouring>(colouring_->currentIndex()),
                               .depth = depth > 0 ? std::optional(depth) : std::nullopt});
    };
    connect(depth_, &QComboBox::activated, this, apply);
    connect(colouring_, &QComboBox::activated, this, apply);
    connect(trades_, &QCheckBox::clicked, this, apply);
    return row({depth_, colouring_, trades_}, tightGap + 2);
}

QLayout* GridBar::makeActions(Navigator& navigator) {
    QPushButton* swap = button("swapSides", Tr::tr("Swap"), "arrow-left-right");
    swap->setToolTip(Tr::tr("Swap the two sides"));
    connect(swap, &QPushButton::clicked, this,
            [this] { document_.edit(Tr::tr("swap sides"), [](Worksheet& sheet) { sheet.swapSides(); }); });
    reset_ = button("resetConditions", Tr::tr("Reset"), "arrow-repeat");
    reset_->setToolTip(
        plainTooltip(Tr::tr("Everybody back to full HP and essence, with no status and with the "
                            "items that they started with")));
    connect(reset_, &QPushButton::clicked, this, [this] {
        document_.edit(Tr::tr("reset"), [this](Worksheet& sheet) { sheet.reset(*document_.pack()); });
    });
    QPushButton* share = button("copyCalculation", Tr::tr("Share"), "clipboard");
    share->setToolTip(plainTooltip(Tr::tr("Copy this whole calculation as text, for someone else to paste")));
    connect(share, &QPushButton::clicked, this, [this, &navigator] {
        Calculation calculation = document_.sheet().calculation;
        if (const Cell* cell = document_.cell())
            calculation.chosen = cell->commands;
        navigator.copy(writeCalculation(*document_.pack(), calculation),
                       Tr::tr("Copied the calculation. Ctrl+V opens it in anybody's Tensai Lab."));
    });
    return row({swap, reset_, share}, tightGap);
}

void GridBar::refresh() {
    Worksheet fresh = document_.sheet();
    fresh.reset(*document_.pack());
    reset_->setEnabled(fresh != document_.sheet());
}

void GridBar::showSettings() {
    const CalculatorSettings& settings = document_.settings();
    depth_->setCurrentIndex(settings.depth.value_or(0));
    colouring_->setCurrentIndex(static_cast<int>(settings.colouring));
    trades_->setChecked(settings.trades == Trades::Shown);
}

void GridBar::showAdvice() {
    const Advice* advice = adviser_.advice();
    standing_->setText(advice != nullptr ? standing(*advice) : Tr::tr("Who is ahead?"));
    progress_->setText(advice != nullptr ? progress(*advice) : Tr::tr("Thinking…"));
}

QString GridBar::standing(const Advice& advice) const {
    const Solution& solution = advice.solution;
    QString words = standingText(document_.scene()->setup, solution);
    return solution.depth == 0 ? words : fill(Tr::tr("%1 (%2)"), words, valueText(solution.value));
}

QString GridBar::progress(const Advice& advice) const {
    const Solution& solution = advice.solution;
    const auto& [trades, colouring, depth] = document_.settings();
    if (solution.depth == 0)
        return Tr::tr("The battle is over");
    QString text = fill(Tr::tr("Looking %1"), turnsAhead(solution.depth));
    if (adviser_.isThinking())
        text = fill(Tr::tr("%1, and thinking…"), text);
    else if (solution.settled)
        text = Tr::tr("Certain, however far ahead one looks");
    else if (depth && solution.depth < *depth)
        text = fill(Tr::tr("%1: more took too long"), text);
    return trades == Trades::Hidden && picksATrade(solution)
               ? fill(Tr::tr("%1 · a trade is in the mix"), text)
               : text;
}

} // namespace tensai::gui
