#include "app/gui/dex/patch_notes_view.h"

#include "app/gui/theme/theme.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

/// More would keep the window waiting, and nobody reads as many.
constexpr std::size_t mostNotesOfAList = 100;

class NotesWriter {
public:
    explicit NotesWriter(QTextDocument* document) : cursor_(document) {}

    void line(const QString& text, TextStyle style, Tone tone, int above, int indent = 0) {
        QTextBlockFormat block;
        block.setTopMargin(above);
        block.setLeftMargin(indent);
        if (cursor_.atStart())
            cursor_.setBlockFormat(block);
        else
            cursor_.insertBlock(block);
        append(text, style, tone);
    }

    void append(const QString& text, TextStyle style, Tone tone) {
        QTextCharFormat format;
        format.setFont(fontOf(style));
        format.setForeground(colors().of(tone));
        cursor_.insertText(text, format);
    }

    void heading(const QString& text) { line(text, TextStyle::Heading, Tone::Accent, 2 * gap); }

    void entry(const EntryNote& note) {
        constexpr std::array tones{Tone::Good, Tone::Muted, Tone::Good, Tone::Bad};
        line(note.name, TextStyle::Strong, Tone::Plain, gap);
        append("  " + wordFor(note.fate), TextStyle::Small, tones[indexOf(note.fate)]);
        for (const QString& change : note.changes)
            line(change, TextStyle::Body, Tone::Plain, 1, wideGap);
    }

private:
    QTextCursor cursor_;
};

} // namespace

PatchNotesView::PatchNotesView() {
    setObjectName("patchNotes");
    setAccessibleName(Tr::tr("Patch notes"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
    connect(&Theme::instance(), &Theme::changed, this, &PatchNotesView::write);
}

void PatchNotesView::setNotes(PatchNotes notes) {
    notes_ = std::move(notes);
    problems_.clear();
    write();
}

void PatchNotesView::setProblems(const QStringList& problems) {
    notes_ = {};
    problems_ = problems;
    write();
}

void PatchNotesView::write() {
    clear();
    // A whole document is laid out bit by bit from the event loop, but an edit of one at once.
    document()->setLayoutEnabled(false);
    NotesWriter writer(document());
    for (const QString& problem : std::as_const(problems_))
        writer.line(problem, TextStyle::Body, Tone::Bad, gap);
    if (problems_.isEmpty())
        writer.line(notes_.summary(), TextStyle::Strong, Tone::Plain, 0);
    if (!notes_.settings.isEmpty())
        writer.heading(Tr::tr("Settings"));
    for (const QString& setting : std::as_const(notes_.settings))
        writer.line(setting, TextStyle::Body, Tone::Plain, 2, wideGap);

    for (std::span<const EntryNote> rest = notes_.entries; !rest.empty();) {
        const std::size_t count = std::ranges::count(rest, rest.front().list, &EntryNote::list);
        writer.heading(labelOf(rest.front().list));
        for (const EntryNote& note : rest.first(std::min(count, mostNotesOfAList)))
            writer.entry(note);
        if (count > mostNotesOfAList)
            writer.line(
                fill(Tr::tr("And %1 more. Copy the notes to read them all."), count - mostNotesOfAList),
                TextStyle::Body, Tone::Muted, gap);
        rest = rest.subspan(count);
    }
    moveCursor(QTextCursor::Start);
    document()->setLayoutEnabled(true);
}

} // namespace tensai::gui
