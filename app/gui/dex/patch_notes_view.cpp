#include "app/gui/dex/patch_notes_view.h"

#include "app/gui/theme/theme.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

/// More would keep the window waiting, and nobody reads as many.
constexpr std::size_t mostNotesOfAList = 100;

class NotesWriter {
public:
    explicit NotesWriter(QTextDocument* document) : cursor_(document) { cursor_.beginEditBlock(); }
    NotesWriter(const NotesWriter&) = delete;
    NotesWriter& operator=(const NotesWriter&) = delete;
    ~NotesWriter() { cursor_.endEditBlock(); }

    void line(const QString& text, TextStyle style, Tone tone) {
        if (!cursor_.atStart())
            cursor_.insertBlock();
        append(text, style, tone);
    }

    void append(const QString& text, TextStyle style, Tone tone) {
        QTextCharFormat format;
        format.setFont(fontOf(style));
        format.setForeground(colors().of(tone));
        cursor_.insertText(text, format);
    }

    void heading(const QString& text) {
        line({}, TextStyle::Small, Tone::Plain);
        line(text, TextStyle::Heading, Tone::Accent);
    }

    void item(const QString& text) { line("   •  " + text, TextStyle::Body, Tone::Plain); }

    void entry(const EntryNote& note) {
        constexpr std::array tones{Tone::Good, Tone::Muted, Tone::Good, Tone::Bad};
        line(note.name, TextStyle::Strong, Tone::Plain);
        append("  " + wordFor(note.fate), TextStyle::Small, tones[indexOf(note.fate)]);
        for (const QString& change : note.changes)
            item(change);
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
    NotesWriter writer(document());
    for (const QString& problem : std::as_const(problems_))
        writer.line(problem, TextStyle::Body, Tone::Bad);
    if (problems_.isEmpty())
        writer.line(notes_.summary(), TextStyle::Strong, Tone::Plain);
    if (!notes_.settings.isEmpty())
        writer.heading(Tr::tr("Settings"));
    for (const QString& setting : std::as_const(notes_.settings))
        writer.item(setting);

    for (std::span<const EntryNote> rest = notes_.entries; !rest.empty();) {
        const std::size_t count = std::ranges::count(rest, rest.front().list, &EntryNote::list);
        writer.heading(labelOf(rest.front().list));
        for (const EntryNote& note : rest.first(std::min(count, mostNotesOfAList)))
            writer.entry(note);
        if (count > mostNotesOfAList)
            writer.line(
                fill(Tr::tr("And %1 more. Copy the notes to read them all."), count - mostNotesOfAList),
                TextStyle::Body, Tone::Muted);
        rest = rest.subspan(count);
    }
    moveCursor(QTextCursor::Start);
}

} // namespace tensai::gui
