#include "app/gui/widgets/label.h"

#include "app/gui/theme/painting.h"

#include <QTextDocument>

namespace tensai::gui {

Label::Label(const QString& text, TextStyle style, Tone tone) : style_(style), tone_(tone) {
    setTextFormat(Qt::PlainText);
    setFont(fontOf(style));
    setText(text);
    setTone(tone);
    connect(&Theme::instance(), &Theme::changed, this, [this] { setTone(tone_); });
}

void Label::setTone(Tone tone) {
    tone_ = tone;
    QPalette toned;
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        toned.setColor(role, colors().of(tone));
    setPalette(toned);
}

Label* Label::elided() {
    elided_ = true;
    return this;
}

Label* Label::wrapped() {
    setWordWrap(true);
    return this;
}

QSize Label::minimumSizeHint() const {
    const QSize size = QLabel::minimumSizeHint();
    return elided_ ? QSize(0, size.height()) : size;
}

int Label::heightForWidth(int width) const {
    const std::tuple now(text(), font(), contentsMargins(), minimumSize());
    if (std::exchange(measured_, now) != now)
        heights_.clear();
    return heights_.at(width, [&] { return QLabel::heightForWidth(width); });
}

void Label::paintEvent(QPaintEvent* event) {
    if (!elided_) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    paintText(painter, contentsRect(), text(), style_, tone_, alignment() & Qt::AlignHorizontal_Mask);
}

Label* caption(const QString& text) {
    return new Label(text, TextStyle::Caption, Tone::Muted);
}

QString plainTooltip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainButtonText(QString text) {
    return text.replace('&', "&&");
}

} // namespace tensai::gui
