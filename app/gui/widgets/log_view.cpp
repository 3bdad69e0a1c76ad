#include "app/gui/widgets/log_view.h"

#include "app/gui/widgets/label.h"

#include <QScrollBar>

namespace tensai::gui {
namespace {

QTextCharFormat formatOfLine(const LogLine& line) {
    QTextCharFormat format;
    format.setFont(fontOf(line.run.style));
    format.setForeground(colors().of(line.run.tone));
    format.setToolTip(plainTooltip(line.tooltip));
    return format;
}

} // namespace

LogView::LogView() {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(0);
    // The text is laid out bit by bit, so its end keeps moving for a while.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*min*/, int max) { verticalScrollBar()->setValue(max); });
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        clear();
        starts_.clear();
        for (const LogSection& section : sections_)
            write(section);
    });
}

void LogView::addSection(LogSection section) {
    write(sections_.emplace_back(std::move(section)));
}

void LogView::keepSections(std::size_t count) {
    if (count >= sections_.size())
        return;
    QTextCursor cursor(document());
    cursor.setPosition(starts_[count]);
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    sections_.resize(count);
    starts_.resize(count);
}

void LogView::write(const LogSection& section) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    starts_.push_back(cursor.position());
    const auto put = [&](const LogLine& line, int roomAbove) {
        QTextBlockFormat block;
        block.setTopMargin(roomAbove);
        if (!cursor.atStart())
            cursor.insertBlock(block);
        cursor.insertText(line.run.text, formatOfLine(line));
    };
    cursor.beginEditBlock();
    put({{section.heading, TextStyle::Caption, Tone::Accent}}, wideGap);
    for (const LogLine& line : section.lines)
        put(line, 2);
    cursor.endEditBlock();
}

} // namespace tensai::gui
