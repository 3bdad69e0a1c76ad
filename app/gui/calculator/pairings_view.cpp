#include "app/gui/calculator/pairings_view.h"

#include "app/gui/calculator/side_toggle.h"
#include "app/gui/calculator/strike_entry.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/wheel_view.h"
#include "calc/explain/phrases.h"
#include "calc/rules/damage.h"
#include "model/members.h"
#include "model/text.h"

#include <QCheckBox>

namespace tensai::gui {
namespace {

TableEntry pairingEntry(const Scene& scene, Side side, const ReadyMove& move, std::optional<Action> guard) {
    const auto& [strike, knocksOut] = strikeAgainst(scene.setup, scene.state(), side, move, guard);
    const int maxHp = scene.setup.kit(scene.state(), opponentOf(side)).maxHp();
    const QString pairing = pairingText(strike.pairing, scene.setup.rules());
    const bool suitsUser = isEffective(strike.pairing) == (side == Side::First);
    return {.text =
                strikeText(strike, maxHp) + '\n' + (knocksOut ? fill(Tr::tr("%1, KO"), pairing) : pairing),
            .tone = strike.pairing == Pairing::Neutral ? Tone::Plain : (suitsUser ? Tone::Good : Tone::Bad),
            .tooltip = fill(Tr::tr("%1: %2"), pairingReason(*move.action, guard, strike.pairing),
                            damageText(strike, maxHp, knocksOut))};
}

} // namespace

PairingsView::PairingsView(CalculationDocument& document)
    : DetailView(document), attacker_(new SideToggle("attacker")),
      wholePool_(new QCheckBox(Tr::tr("Every move it can learn"))),
      table_(new ResultTable("pairings", Tr::tr("Damage against each guard"))),
      elements_(new WheelView(Wheel::Elements)), actions_(new WheelView(Wheel::Actions)) {
    wholePool_->setObjectName("wholePool");
    attacker_->setLabel(Side::First, Tr::tr("Your attacks"));
    attacker_->setLabel(Side::Second, Tr::tr("Their attacks"));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setFont(fontOf(TextStyle::Small));
    setContent(row({{column({row({attacker_, Stretch{}, wholePool_}), table_}, tightGap), 10},
                    {elements_, 3},
                    {actions_, 3}},
                   tightGap));
    connect(attacker_, &SideToggle::chosen, this, &PairingsView::invalidate);
    connect(wholePool_, &QCheckBox::clicked, this, &PairingsView::invalidate);
    connect(table_, &QTableWidget::currentCellChanged, this, &PairingsView::markWheels);
}

void PairingsView::refresh() {
    const Side side = attacker_->side();
    listAttacks(side);
    TableRow headings{{Tr::tr("If the target is…")}};
    for (const auto guard : everyGuard)
        headings.push_back({guard ? labelOf(*guard) : Tr::tr("Unguarded")});
    std::vector<TableRow> rows;
    for (const ReadyMove& move : attacks_) {
        TableRow& row = rows.emplace_back(TableRow{moveEntry(move, scene().setup.rules())});
        row.front().text += '\n' + labelOf(*move.action);
        for (const auto guard : everyGuard)
            row.push_back(pairingEntry(scene(), side, move, guard));
    }
    table_->setRows(headings, rows);

    const ReadyMove* chosen = moveOf(scene().setup, scene().state(), side, document().cell()->commands[side]);
    const auto row =
        std::ranges::find(attacks_, chosen != nullptr ? chosen->technique : nullptr, &ReadyMove::technique);
    table_->markRow(row == attacks_.end() ? 0 : static_cast<int>(row - attacks_.begin()));
    markWheels();
}

void PairingsView::listAttacks(Side side) {
    const Pack& pack = *scene().pack;
    const Member& member = document().sheet().party(side).onField().member;
    attacks_.clear();
    const auto add = [&](const ReadyMove& move) {
        if (move.action && std::ranges::count(attacks_, move.technique, &ReadyMove::technique) == 0)
            attacks_.push_back(move);
    };
    for (const Slot slot : every<Slot>)
        add(scene().setup.move(scene().state(), side, slot));
    if (wholePool_->isChecked()) {
        for (const MoveId id : learnableMoves(pack, pack.creatures[member.creature]))
            add(readyMove(pack, member.build, &pack.moves[id]));
    }
}

void PairingsView::markWheels() {
    const Side target = opponentOf(attacker_->side());
    const Reversal reversal = reversalOnField(scene().setup, scene().state());
    const ReadyMove move = table_->currentRow() >= 0 ? attacks_[table_->currentRow()] : ReadyMove{};
    elements_->setReversed(reversal.elements);
    actions_->setReversed(reversal.actions);
    elements_->mark(move.element, scene().setup.kit(scene().state(), target).element);
    actions_->mark(move.action, document().course().parts[target].guard);
}

} // namespace tensai::gui
