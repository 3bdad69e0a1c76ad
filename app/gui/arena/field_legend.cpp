#include "app/gui/arena/field_legend.h"

#include "app/gui/arena/field_painter.h"
#include "app/gui/arena/tokens.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr int legendLine = 18;
constexpr int legendSign = 14;

auto drawing(const QIcon& icon) {
    return [icon](QPainter& painter, const QRect& box) { icon.paint(&painter, box); };
}

auto drawingBadge(Side side) {
    return [side](QPainter& painter, const QRect& box) {
        paintUnitBadge(painter, box.adjusted(-1, -1, 1, 1), arena::unitAt(side, 0));
    };
}

auto drawingPath(Qt::PenStyle style) {
    return [style](QPainter& painter, const QRect& box) {
        FieldPainter::paintPath(
            painter, QLineF(box.left() - 3, box.center().y() + 1, box.right() + 3, box.center().y() + 1),
            Tone::Plain, style);
    };
}

auto drawingCircle(Qt::PenStyle style, Tone tone) {
    return [=](QPainter& painter, const QRect& box) {
        painter.setPen(QPen(colors().of(tone), 1, style));
        painter.setBrush(style == Qt::SolidLine ? QBrush(colors().tint(tone)) : QBrush());
        painter.drawEllipse(box);
    };
}

} // namespace

FieldLegend::FieldLegend(const Playback& playback) {
    named(this, "fieldLegend", Tr::tr("Legend"));
    setFixedHeight(2 * legendLine);
    connect(&playback, &Playback::loaded, this, [this, &playback] {
        if (const auto* field = playback.bout<arena::Field>())
            listSigns(field->cast());
    });
}

void FieldLegend::listSigns(const arena::Cast& cast) {
    using arena::Phase;
    signs_ = {{Tr::tr("yours"), drawingBadge(arena::playerSide)},
              {Tr::tr("enemy"), drawingBadge(arena::enemySide)},
              {Tr::tr("facing"),
               [](QPainter& painter, const QRect& box) {
                   FieldPainter::paintFacing(painter, QRectF(box).center() - QPointF(17, 0), 15, 0,
                                             Tone::Muted);
               }},
              {Tr::tr("attacks"), drawingPath(Qt::SolidLine)}};
    if (cast.keepsThreat()) {
        signs_.push_back({Tr::tr("wants"), drawingPath(Qt::DashLine)});
        signs_.push_back({Tr::tr("in the way"), [](QPainter& painter, const QRect& box) {
                              FieldPainter::paintInterception(painter, QRectF(box).center());
                          }});
        signs_.push_back({Tr::tr("threat range"), drawingCircle(Qt::DotLine, Tone::Accent)});
    }
    signs_.push_back({Tr::tr("area attack"), drawingCircle(Qt::SolidLine, Tone::Warning)});
    if (cast.system() == arena::System::States) {
        signs_.push_back({Tr::tr("blocking"), [](QPainter& painter, const QRect& box) {
                              FieldPainter::paintBlock(painter, QRectF(box).center() - QPointF(4, 0), 7, 0);
                          }});
        for (const Phase phase : {Phase::WindUp, Phase::Effect, Phase::WindDown, Phase::Staggered})
            signs_.push_back({labelOf(phase).toLower(), drawing(iconOf(phase))});
    } else {
        for (const Phase phase : {Phase::WindUp, Phase::Cooldown})
            signs_.push_back({labelOf(phase).toLower(), drawing(iconOf(phase))});
    }
    signs_.push_back({Tr::tr("needs an order"), drawing(glyph("question-circle-fill", Tone::Warning))});
    for (const arena::Mark mark : every<arena::Mark>) {
        if (mark != arena::Mark::Drain)
            signs_.push_back({labelOf(mark), drawing(iconOf(mark))});
    }
    update();
}

void FieldLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetrics metrics(fontOf(TextStyle::Small));
    QPoint corner(tightGap, 0);
    for (const Sign& sign : signs_) {
        const int wordWidth = metrics.horizontalAdvance(sign.meaning) + 2;
        if (corner.x() + legendSign + tightGap + wordWidth > width())
            corner = {tightGap, corner.y() + legendLine};
        sign.paint(painter,
                   {corner + QPoint(0, (legendLine - legendSign) / 2), QSize(legendSign, legendSign)});
        corner.rx() += legendSign + tightGap;
        paintText(painter, {corner, QSize(wordWidth, legendLine)}, sign.meaning, TextStyle::Small,
                  Tone::Muted);
        corner.rx() += wordWidth + gap + 2;
    }
}

} // namespace tensai::gui
