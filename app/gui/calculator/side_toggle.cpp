#include "app/gui/calculator/side_toggle.h"

#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"

#include <QRadioButton>

namespace tensai::gui {

SideToggle::SideToggle(const QString& namePrefix) : buttons_{{new QRadioButton, new QRadioButton}} {
    setLayout(row({buttons_[Side::First], buttons_[Side::Second]}));
    for (const Side side : every<Side>) {
        buttons_[side]->setObjectName(namePrefix + (side == Side::First ? "Mine" : "Theirs"));
        connect(buttons_[side], &QRadioButton::clicked, this, [this, side] { emit chosen(side); });
    }
    setSide(Side::First);
}

Side SideToggle::side() const {
    return buttons_[Side::First]->isChecked() ? Side::First : Side::Second;
}

void SideToggle::setSide(Side side) {
    buttons_[side]->setChecked(true);
}

void SideToggle::setLabel(Side side, const QString& label) {
    constexpr int widest = 190;
    buttons_[side]->setText(plainButtonText(fontMetrics().elidedText(label, Qt::ElideMiddle, widest)));
}

} // namespace tensai::gui
