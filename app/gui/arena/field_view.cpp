#include "app/gui/arena/field_view.h"

#include "app/gui/arena/bout_log.h"
#include "app/gui/arena/field_canvas.h"
#include "app/gui/arena/field_legend.h"
#include "app/gui/arena/order_card.h"
#include "app/gui/arena/threat_table.h"
#include "app/gui/widgets/layouts.h"

#include <QShortcut>

namespace tensai::gui {

FieldView::FieldView(Playback& playback) {
    auto* canvas = new FieldCanvas(playback);
    auto* orders = new OrderCard(playback);
    auto* threat = new Card(column({new ThreatTable(playback)}));
    QWidget* side = holding(column({orders, threat, {new Card(column({new BoutLog(playback)})), 1}}));
    side->setMinimumWidth(356);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(row({{column({{canvas, 1}, new FieldLegend(playback)}, tightGap), 10}, {side, 3}}));
    setFocusProxy(canvas);

    connect(canvas, &FieldCanvas::placePicked, orders, &OrderCard::walk);
    connect(canvas, &FieldCanvas::unitPicked, orders, [orders](arena::UnitId unit, bool addsOn) {
        if (sideOf(unit) == arena::playerSide)
            orders->select(unit);
        else
            orders->attack(unit, addsOn);
    });
    connect(orders, &OrderCard::selectionChanged, canvas, &FieldCanvas::markSelected);
    connect(&playback, &Playback::loaded, threat, [&playback, threat] {
        threat->setVisible(playback.bout() != nullptr && playback.bout()->cast().keepsThreat());
    });
    orders->addKeys(*canvas);
    new QShortcut(
        Qt::Key_Space, canvas, this, [&playback] { playback.setPlaying(!playback.isPlaying()); },
        Qt::WidgetShortcut);
    new QShortcut(
        Qt::Key_Period, canvas, this,
        [&playback] {
            playback.setPlaying(false);
            playback.goTo(std::min(playback.bout()->steps() + 1, playback.session()->lastStep()));
        },
        Qt::WidgetShortcut);
}

} // namespace tensai::gui
