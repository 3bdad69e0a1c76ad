#include "app/gui/arena/vitals_bars.h"

#include "app/gui/widgets/gliding_bar.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

namespace tensai::gui {

VitalsBars::VitalsBars(Form form, const QString& namePrefix)
    : hp_(new GlidingBar(Tr::tr("HP"), form == Form::TwoRows ? 12 : 6, healthColor)) {
    hp_->setObjectName(namePrefix + "Hp");
    for (const Essence essence : every<Essence>) {
        bars_[essence] =
            new GlidingBar(labelOf(essence), 6, [essence](double) { return colors().essence[essence]; });
        bars_[essence]->setObjectName(namePrefix + keyOf(essence));
    }
    QBoxLayout* essences = row({bars_[Essence::Aether], bars_[Essence::Eidos]}, wideGap);
    setLayout(form == Form::TwoRows ? column({hp_, essences}, tightGap)
                                    : row({{hp_, 1}, {essences, 2}}, wideGap));
}

void VitalsBars::showUnit(const arena::Bout& bout, arena::UnitId unit, bool jumped) {
    const bool same = std::exchange(unit_, unit) == unit;
    const auto moveTo = same && !jumped ? &GlidingBar::glideTo : &GlidingBar::jumpTo;
    (hp_->*moveTo)(bout.vitals(unit).hp, bout.cast()[unit].kit.maxHp());
    for (const Essence essence : every<Essence>)
        (bars_[essence]->*moveTo)(bout.vitals(unit).bars[essence], bout.cast().rules().essenceCap);
}

} // namespace tensai::gui
