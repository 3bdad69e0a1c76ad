#pragma once

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/height_cache.h"

#include <QWidget>

namespace tensai::gui {

/// Plain text in one style and tone.
struct TextRun {
    QString text;
    TextStyle style = TextStyle::Body;
    Tone tone = Tone::Plain;
};

using Paragraph = std::vector<TextRun>;

/// Wraps paragraphs to a width and returns their height. With a painter, it also draws them from `corner`.
int layOutProse(const std::vector<Paragraph>& paragraphs, int width, QPainter* painter = nullptr,
                QPoint corner = {});

/// One line, cut short with an ellipsis if need be.
void paintRuns(QPainter& painter, QRect rect, const Paragraph& runs);

QString plainTextOf(const Paragraph& runs);

/// Wrapped text in several styles and tones, none of which is ever taken for markup.
class Prose : public QWidget {
    Q_OBJECT

public:
    Prose();

    /// Empty paragraphs take no room. Screen readers get the text as its description.
    void setParagraphs(std::vector<Paragraph> paragraphs);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Paragraph> paragraphs_;
    mutable HeightCache heights_;
};

} // namespace tensai::gui
