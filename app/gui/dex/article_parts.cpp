#include "app/gui/dex/article_parts.h"

#include "app/gui/theme/painting.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr int chipIconSide = 16;

class PaintedPart : public QWidget {
public:
    using Painting = std::function<void(QPainter&, const QRect&)>;

    PaintedPart(const QString& name, QSize size, Painting painting) : painting_(std::move(painting)) {
        setAccessibleName(name);
        setMinimumWidth(size.width());
        setFixedHeight(size.height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painting_(painter, rect());
    }

private:
    Painting painting_;
};

QColor groundFor(Tone tone) {
    return tone == Tone::Plain || tone == Tone::Muted ? colors().window : colors().tint(tone);
}

} // namespace

QWidget* chip(const QIcon& icon, const QString& text, Tone tone) {
    const QFontMetrics metrics(fontOf(TextStyle::Body));
    const int indent = icon.isNull() ? gap + 2 : chipIconSide + 2 * tightGap + 1;
    const QSize size(indent + metrics.horizontalAdvance(text) + gap + 3, metrics.height() + gap);
    auto* made = new PaintedPart(text, size, [=](QPainter& painter, const QRect& rect) {
        paintBox(painter, rect, groundFor(tone), {}, rect.height() / 2.0);
        icon.paint(&painter, {tightGap + 1, 0, chipIconSide, rect.height()});
        paintText(painter, rect.adjusted(indent, 0, 0, 0), text, TextStyle::Body, tone);
    });
    made->setFixedSize(size);
    return made;
}

QWidget* figureTile(const QString& figure, const QString& meaning, const QIcon& icon, Tone tone) {
    const int upper = QFontMetrics(fontOf(TextStyle::Title)).height() + tightGap;
    const int lower = QFontMetrics(fontOf(TextStyle::Small)).height() + gap;
    return new PaintedPart(
        fill(Tr::tr("%1: %2"), meaning, figure), {0, upper + lower},
        [=](QPainter& painter, const QRect& rect) {
            paintBox(painter, rect, groundFor(tone));
            const TextStyle style = icon.isNull() ? TextStyle::Title : TextStyle::Strong;
            const int indent = icon.isNull() ? 0 : chipIconSide + tightGap;
            const int width = indent + QFontMetrics(fontOf(style)).horizontalAdvance(figure);
            const QRect line(std::max(0, (rect.width() - width) / 2), tightGap, width + 2, upper - 2);
            icon.paint(&painter, {line.left(), line.top(), chipIconSide, line.height()});
            paintText(painter, line.adjusted(indent, 0, 0, 0), figure, style, tone);
            paintText(painter, rect.adjusted(0, upper, 0, -tightGap), meaning, TextStyle::Small, Tone::Muted,
                      Qt::AlignHCenter);
        });
}

QWidget* spanBar(double from, double to, Tone tone) {
    return new PaintedPart({}, {0, gap}, [=](QPainter& painter, const QRect& rect) {
        paintBar(painter, rect, 0, {});
        const QRectF span(rect.width() * std::min(from, to), 0, rect.width() * std::abs(to - from),
                          rect.height());
        paintBox(painter, span, mixed(colors().of(tone), colors().raised, 0.2), {}, rect.height() / 2.0);
    });
}

void Portrait::setPicture(const QIcon& picture, bool small) {
    picture_ = picture;
    small_ = small;
    update();
}

void Portrait::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (small_)
        paintBox(painter, rect(), colors().window, colors().border, width() / 2.0);
    const int inset = small_ ? width() / 5 : 0;
    picture_.paint(&painter, rect().adjusted(inset, inset, -inset, -inset));
}

} // namespace tensai::gui
