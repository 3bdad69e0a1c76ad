#include "app/gui/widgets/gliding_bar.h"

#include "app/gui/theme/painting.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr int glideMilliseconds = 550;

QString barFigures(long value, int maximum) {
    return fill(Tr::tr("%1 / %2"), value, maximum);
}

} // namespace

GlidingBar::GlidingBar(const QString& title, int thickness, std::function<QColor(double)> fill)
    : thickness_(thickness), fill_(std::move(fill)) {
    setAccessibleName(title);
    setFixedHeight(fontMetrics().height() + 2 + thickness);
    setMinimumWidth(90);
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setDuration(glideMilliseconds);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&glide_, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
}

void GlidingBar::jumpTo(int value, int maximum) {
    glide_.stop();
    value_ = value;
    maximum_ = std::max(maximum, 1);
    setAccessibleDescription(barFigures(value_, maximum_));
    update();
}

void GlidingBar::glideTo(int value, int maximum) {
    if (value == value_ && maximum == maximum_)
        return;
    from_ = shownValue() * maximum / maximum_;
    jumpTo(value, maximum);
    glide_.start();
}

double GlidingBar::shownValue() const {
    const bool gliding = glide_.state() == QAbstractAnimation::Running;
    return gliding ? std::lerp(from_, value_, glide_.currentValue().toDouble()) : value_;
}

void GlidingBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double shown = shownValue();
    const QRect line(0, 0, width(), height() - thickness_ - 2);
    paintText(painter, line, accessibleName(), TextStyle::Caption, Tone::Muted);
    paintText(painter, line, barFigures(std::lround(shown), maximum_), TextStyle::Strong, Tone::Plain,
              Qt::AlignRight);

    const QRectF bar(0, height() - thickness_, width(), thickness_);
    const QColor fill = fill_(shown / maximum_);
    paintBar(painter, bar, shown / maximum_, shown > value_ ? mixed(fill, colors().raised, 0.55) : fill);
    if (shown > value_) {
        const QRectF kept(bar.topLeft(), QSizeF(bar.width() * value_ / maximum_, bar.height()));
        paintBox(painter, kept, fill, {}, bar.height() / 2);
    }
}

QColor healthColor(double share) {
    const Tone tone = share > 0.5 ? Tone::Good : share > 0.2 ? Tone::Warning : Tone::Bad;
    return QColor::fromHslF(colors().of(tone).hslHueF(), 0.62F, 0.47F);
}

} // namespace tensai::gui
