#pragma once

#include "model/pack_diff.h"

#include <QPlainTextEdit>

namespace tensai::gui {

/// Patch notes to read, or a message in their place. Unlike a `QTextEdit`, it lays out only the lines in
/// view.
class PatchNotesView : public QPlainTextEdit {
    Q_OBJECT

public:
    PatchNotesView();

    void setNotes(PatchNotes notes);
    const PatchNotes& notes() const { return notes_; }

    /// In place of the notes.
    void setProblems(const QStringList& problems);

private:
    void write();

    PatchNotes notes_;
    QStringList problems_;
};

} // namespace tensai::gui
