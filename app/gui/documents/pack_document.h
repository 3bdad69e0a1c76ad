#pragma once

#include "app/core/workspace.h"
#include "app/gui/widgets/job.h"
#include "model/pack_editing.h"

#include <QUndoStack>

namespace tensai::gui {

/// The pack in use, as something to edit. Each edit is one undo step.
class PackDocument : public QObject {
    Q_OBJECT

public:
    explicit PackDocument(Workspace& workspace, QObject* parent = nullptr);
    ~PackDocument() override;

    const PackPtr& pack() const { return workspace_.pack(); }

    /// The pack as it was when it came into use here.
    const PackPtr& packAtFirst() const { return packAtFirst_; }

    /// Emptied when another pack comes into use.
    QUndoStack& undoStack() { return undoStack_; }

    /// Whether an edit joins the one before it, with the same text, in one undo step, as typing should.
    enum class Merge : std::uint8_t { No, WithPrevious };

    /// Shows the edit at once, and the workspace's queue saves it. Throws `InvalidEdit` or another `Error`,
    /// and then has changed nothing.
    void perform(const PackEdit& edit, const QString& undoText, Merge merge = Merge::No);

    /// For an edit that may take long to check. It is shown once it is saved.
    void request(const PackEdit& edit, const QString& undoText, const Reply<>& reply);

    /// For the pack as it was a moment ago: it is worked out in the background.
    const std::vector<Finding>& advice() const { return advice_; }

signals:
    void adviceChanged();

    /// An undo or redo has changed this entry, and perhaps others.
    void stepped(tensai::EntryKey entry);

    /// An undo or redo could not be made, and has been dropped.
    void stepFailed(const QString& message);

    /// An edit that was shown did not fit another program's. It is taken back, and the history is emptied.
    void takenBack(const QString& message);

    /// A deleted entry has given its name up to another.
    void renamedRetired(const QString& message);

private:
    class Command;

    PackEdit showAndSave(const PackEdit& edit);
    void record(const PackEdit& asked, const PackEdit& done, const QString& undoText, Merge merge);
    void followPack();

    Workspace& workspace_;
    PackId packId_;
    PackPtr packAtFirst_;
    QUndoStack undoStack_;
    std::vector<Finding> advice_;
    Job adviser_;
};

} // namespace tensai::gui
