#include "app/gui/calculator/gauge.h"

#include "app/gui/theme/painting.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"

#include <QMouseEvent>
#include <QSlider>
#include <QSpinBox>
#include <QStyle>

namespace tensai::gui {
namespace {

/// A slider drawn as a bar, which jumps to wherever it is pressed.
class BarSlider : public QSlider {
public:
    explicit BarSlider(std::optional<Essence> essence) : QSlider(Qt::Horizontal), essence_(essence) {
        setFocusPolicy(Qt::NoFocus); // Its number takes the keyboard.
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const double share = static_cast<double>(value()) / std::max(1, maximum());
        const QColor fill = essence_ ? colors().essence[*essence_] : colors().good;
        const QRectF track(knob, height() / 2.0 - 3, width() - 2 * knob, 6);
        paintBar(painter, track, share, fill);
        const QPointF centre(track.left() + track.width() * share, track.center().y());
        paintBox(painter, QRectF(centre.x() - knob, centre.y() - knob, 2 * knob, 2 * knob), colors().surface,
                 isEnabled() ? fill : colors().border, knob);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        if ((event->buttons() & Qt::LeftButton) != 0)
            setValue(
                QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - knob, width() - 2 * knob));
    }

private:
    static constexpr int knob = 6;

    std::optional<Essence> essence_;
};

} // namespace

Gauge::Gauge(const QString& name, int titleWidth, std::optional<Essence> essence)
    : title_((new Label)->elided()), bar_(new BarSlider(essence)), number_(new QSpinBox) {
    title_->setFixedWidth(titleWidth);
    bar_->setObjectName(name + "Bar");
    number_->setObjectName(name);
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setAlignment(Qt::AlignRight);
    number_->setFixedSize(fontMetrics().horizontalAdvance("00000") + gap, fontMetrics().height() + 6);
    setLayout(row({title_, {bar_, 1}, number_}, tightGap));
    connect(bar_, &QSlider::valueChanged, this, &Gauge::edited);
    connect(number_, &QSpinBox::valueChanged, this, &Gauge::edited);
}

void Gauge::setTitle(const QString& title, const QString& accessibleName) {
    title_->setText(title);
    bar_->setAccessibleName(accessibleName);
    number_->setAccessibleName(accessibleName);
    setToolTip(plainTooltip(accessibleName));
}

void Gauge::setAmount(int amount, int full) {
    const QSignalBlocker quietBar(bar_);
    const QSignalBlocker quietNumber(number_);
    bar_->setMaximum(full);
    bar_->setValue(amount);
    // Setting either again would move the cursor of whoever is typing.
    if (number_->maximum() != full)
        number_->setMaximum(full);
    if (number_->value() != amount)
        number_->setValue(amount);
}

} // namespace tensai::gui
