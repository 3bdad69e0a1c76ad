#include "app/gui/teams/glance_sheet.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/theme/painting.h"

namespace tensai::gui {
namespace {

constexpr int labelRoom = 76;

} // namespace

QRect GlanceSheet::takeLine() {
    // A wide sheet is in a large window, which has height to spare too.
    const int height = QFontMetrics(fontOf(TextStyle::Small)).height() + (width_ > 260 ? 12 : 4);
    bottom_ += height;
    return {0, bottom_ - height, width_, height};
}

QRect GlanceSheet::cellOf(const QRect& line, int column) const {
    const int width = (width_ - labelRoom) / 3;
    return {labelRoom + column * width, line.top(), width, line.height()};
}

void GlanceSheet::paintLabel(const QRect& line, const QIcon& icon, const QString& label) const {
    icon.paint(painter_, 0, line.top(), 16, line.height());
    paintText(*painter_, line.adjusted(16 + tightGap, 0, 0, 0), label, TextStyle::Small);
}

void GlanceSheet::heading(const QString& title, const QString& meaning, const QStringList& columns) {
    if (bottom_ > 0) {
        if (painter_ != nullptr)
            painter_->fillRect(0, bottom_ + 6, width_, 1, colors().raised);
        bottom_ += 10;
    }
    const QRect line = takeLine();
    tips_.emplace_back(line, meaning);
    if (painter_ == nullptr)
        return;
    paintText(*painter_, line, title, TextStyle::Caption);
    for (int column = 0; column < columns.size(); ++column) {
        paintText(*painter_, cellOf(line, column).adjusted(-2, 0, 2, 0), columns[column], TextStyle::Small,
                  Tone::Muted, Qt::AlignHCenter);
    }
}

void GlanceSheet::tallies(const QIcon& icon, const QString& label, const std::array<Tally, 3>& row) {
    const QRect line = takeLine();
    for (int column = 0; column < std::ssize(row); ++column) {
        const Tally& tally = row[column];
        const QRect cell = cellOf(line, column);
        tips_.emplace_back(cell, tally.who);
        if (painter_ == nullptr)
            continue;
        const bool stands = tally.tone != Tone::Plain;
        if (stands)
            paintBox(*painter_, cell.adjusted(5, 1, -5, -1), colors().tint(tally.tone, 0.8), {}, 4);
        paintText(*painter_, cell, tally.count > 0 || stands ? asText(tally.count) : QString(u'–'),
                  stands ? TextStyle::Caption : TextStyle::Small,
                  tally.count > 0 || stands ? tally.tone : Tone::Muted, Qt::AlignHCenter);
    }
    if (painter_ != nullptr)
        paintLabel(line, icon, label);
}

void GlanceSheet::bar(const QIcon& icon, const QString& label, double share, const QColor& color,
                      const QString& figure) {
    const QRect line = takeLine();
    spoken_ << fill(Tr::tr("%1: %2"), label, figure);
    if (painter_ == nullptr)
        return;
    paintLabel(line, icon, label);
    paintText(*painter_, line, figure, TextStyle::Small, Tone::Plain, Qt::AlignRight);
    paintBar(*painter_, QRectF(labelRoom - wideGap, line.center().y() - 2, width_ - labelRoom - 46, 6), share,
             color);
}

void GlanceSheet::emblem(int place, const QIcon& icon, const QString& figure, const QString& name) {
    const int height = emblemSide + QFontMetrics(fontOf(TextStyle::Small)).height() + tightGap;
    bottom_ += place == 0 ? height : 0;
    const QRect cell(place * width_ / teamSize, bottom_ - height + 2, width_ / teamSize, height - 2);
    spoken_ << fill(Tr::tr("%1: %2"), name, figure);
    tips_.emplace_back(cell, spoken_.last());
    if (painter_ == nullptr)
        return;
    icon.paint(painter_, cell.left(), cell.top(), cell.width(), emblemSide);
    paintText(*painter_, cell.adjusted(0, emblemSide, 0, 0), figure, TextStyle::Small, Tone::Plain,
              Qt::AlignHCenter);
}

void GlanceSheet::sentence(const QString& text, Tone tone) {
    spoken_ << text;
    bottom_ += 2;
    bottom_ += layOutProse({{{text, TextStyle::Small, tone}}}, width_, painter_, {0, bottom_});
}

QString GlanceSheet::tipAt(QPoint point) const {
    const auto found =
        std::ranges::find_if(tips_, [&](const auto& tip) { return tip.first.contains(point); });
    return found == tips_.end() ? QString() : found->second;
}

} // namespace tensai::gui
