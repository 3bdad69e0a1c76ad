#include "app/gui/widgets/prose.h"

#include "app/gui/theme/painting.h"
#include "app/gui/theme/shaped_text.h"

#include <QTextLayout>

namespace tensai::gui {
namespace {

QList<QTextLayout::FormatRange> formatsOf(const Paragraph& runs) {
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const TextRun& run : runs) {
        QTextCharFormat format;
        format.setFont(fontOf(run.style));
        format.setForeground(colors().of(run.tone));
        formats.append({start, static_cast<int>(run.text.size()), format});
        start += formats.last().length;
    }
    return formats;
}

} // namespace

int layOutProse(const std::vector<Paragraph>& paragraphs, int width, QPainter* painter, QPoint corner) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    qreal height = 0;
    for (const Paragraph& runs : paragraphs) {
        QString text = plainTextOf(runs);
        if (text.isEmpty())
            continue;
        height += height > 0 ? tightGap : 0;
        QTextLayout layout(text.replace(u'\n', QChar::LineSeparator), fontOf(runs.front().style));
        layout.setTextOption(wrapping);
        layout.setFormats(formatsOf(runs));
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, height});
            height += std::ceil(line.height());
        }
        layout.endLayout();
        if (painter != nullptr)
            layout.draw(painter, corner);
    }
    return qCeil(height);
}

void paintRuns(QPainter& painter, QRect rect, const Paragraph& runs) {
    for (const TextRun& run : runs) {
        const int width = ShapedText::of(run.text, run.style).width();
        paintText(painter, rect, run.text, run.style, run.tone);
        if (width >= rect.width())
            return;
        rect.setLeft(rect.left() + width);
    }
}

QString plainTextOf(const Paragraph& runs) {
    QString text;
    for (const TextRun& run : runs)
        text += run.text;
    return text;
}

Prose::Prose() {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Prose::setParagraphs(std::vector<Paragraph> paragraphs) {
    paragraphs_ = std::move(paragraphs);
    heights_.clear();
    QStringList lines;
    for (const Paragraph& runs : paragraphs_)
        lines << plainTextOf(runs);
    lines.removeAll(QString());
    setAccessibleDescription(lines.join(u'\n'));
    updateGeometry();
    update();
}

int Prose::heightForWidth(int width) const {
    return heights_.at(width, [&] { return layOutProse(paragraphs_, width); });
}

void Prose::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    layOutProse(paragraphs_, width(), &painter);
}

} // namespace tensai::gui
