#include "app/gui/theme/shaped_text.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainter>

namespace tensai::gui {
namespace {

struct RecentTexts : QCache<std::pair<QString, int>, ShapedText> {
    static constexpr qsizetype mostCharacters = 50'000;

    static RecentTexts& instance() {
        static RecentTexts texts;
        return texts;
    }

    // They hold fonts, which must go before the application does.
    RecentTexts() : QCache(mostCharacters) {
        qAddPostRoutine([] { instance().clear(); });
    }
};

} // namespace

ShapedText::ShapedText(QString text, TextStyle style)
    : text_(text.replace(u'\n', u' ')), font_(fontOf(style)), height_(QFontMetrics(font_).height()),
      ascent_(QFontMetrics(font_).ascent()) {
    QTextOption option;
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    text_.setTextOption(option);
    text_.setTextFormat(Qt::PlainText);
    text_.prepare({}, font_);
}

ShapedText ShapedText::of(const QString& text, TextStyle style) {
    const std::pair key{text, static_cast<int>(style)};
    if (const ShapedText* known = RecentTexts::instance().object(key))
        return *known;
    const ShapedText made(text, style);
    RecentTexts::instance().insert(key, new ShapedText(made), text.size() + 1);
    return made;
}

ShapedText ShapedText::fitting(const QString& text, TextStyle style, int width) {
    const ShapedText whole = of(text, style);
    return whole.width() <= width
               ? whole
               : of(QFontMetrics(whole.font_).elidedText(text, Qt::ElideRight, width), style);
}

void ShapedText::paint(QPainter& painter, QPoint topLeft, Tone tone) const {
    painter.setFont(font_);
    painter.setPen(colors().of(tone));
    painter.drawStaticText(topLeft, text_);
}

} // namespace tensai::gui
