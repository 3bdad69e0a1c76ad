#include "app/gui/documents/pack_document.h"

#include "model/pack_advice.h"
#include "model/text.h"

namespace tensai::gui {

/// Every edit. Undo and redo do the same: save the reverse of what was last saved.
class PackDocument::Command : public QUndoCommand {
public:
    /// The edit has been made already, so that a failure never reaches the stack.
    Command(PackDocument& document, PackEdit saved, const QString& text, Merge merge)
        : QUndoCommand(text), document_(document), saved_(std::move(saved)), merge_(merge) {}

    void undo() override { turnAround(); }

    void redo() override {
        if (std::exchange(pushed_, true))
            turnAround();
    }

    int id() const override { return merge_ == Merge::WithPrevious && saved_.entries.size() == 1 ? 1 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        EntryChange& mine = saved_.entries.front();
        const EntryChange& theirs = static_cast<const Command*>(other)->saved_.entries.front();
        if (other->text() != text() || theirs.before != mine.after)
            return false;
        mine.after = theirs.after;
        setObsolete(mine.before == mine.after);
        return true;
    }

private:
    /// Checking more than these would hold the window.
    static constexpr std::size_t mostEntriesAtOnce = 50;

    void turnAround() {
        const PackEdit wanted = reversed(saved_);
        if (wanted.entries.size() > mostEntriesAtOnce) {
            saved_ = wanted;
            const Refusal refusal = refusalFor(&document_, [document = &document_](const Error& error) {
                emit document->stepFailed(error.message());
            });
            document_.workspace_.editPack(wanted, {&document_, {}, refusal});
            return;
        }
        try {
            saved_ = document_.showAndSave(wanted);
            if (!wanted.entries.empty() && wanted.entries.size() <= 2)
                emit document_.stepped(entryKey(wanted.entries.back().after));
        } catch (const Error& error) {
            setObsolete(true);
            emit document_.stepFailed(error.message());
        }
    }

    PackDocument& document_;
    PackEdit saved_;
    Merge merge_;
    bool pushed_ = false;
};

PackDocument::PackDocument(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), packId_(workspace.packId()), packAtFirst_(workspace.pack()) {
    connect(&workspace_, &Workspace::packChanged, this, &PackDocument::followPack);
    followPack();
}

// The stack signals as it is destroyed, when this document and its views are already half gone.
PackDocument::~PackDocument() {
    undoStack_.blockSignals(true);
}

void PackDocument::perform(const PackEdit& edit, const QString& undoText, Merge merge) {
    record(edit, showAndSave(edit), undoText, merge);
}

void PackDocument::request(const PackEdit& edit, const QString& undoText, const Reply<>& reply) {
    const auto done = [this, edit, undoText, reply, id = packId_](const PackEdit& saved) {
        if (id == packId_)
            record(edit, saved, undoText, Merge::No);
        reply.done();
    };
    workspace_.editPack(edit, {this, done, reply.refusal()});
}

void PackDocument::record(const PackEdit& asked, const PackEdit& done, const QString& undoText, Merge merge) {
    if (done.isEmpty())
        return;
    undoStack_.push(new Command(*this, done, undoText, merge));
    for (const auto& [before, after] : done.entries) {
        const auto isAskedFor = [key = entryKey(after)](const EntryChange& change) {
            return entryKey(change.after) == key;
        };
        if (before && commonOf(after).retired && commonOf(*before).name != commonOf(after).name &&
            std::ranges::none_of(asked.entries, isAskedFor))
            emit renamedRetired(fill(Tr::tr("The deleted %1 of that name is now called %2."),
                                     nounOf(entryKey(after).list), quoted(commonOf(after).name)));
    }
}

PackEdit PackDocument::showAndSave(const PackEdit& edit) {
    return workspace_.showAndSave(edit, refusalFor(this, [this](const Error& error) {
                                      // Undoing the step now would undo the other program's edit.
                                      undoStack_.clear();
                                      emit takenBack(error.message());
                                  }));
}

void PackDocument::followPack() {
    if (std::exchange(packId_, workspace_.packId()) != workspace_.packId()) {
        packAtFirst_ = pack();
        undoStack_.clear();
        advice_.clear();
        emit adviceChanged();
    }
    adviser_.start([this, pack = pack()](const Job::Run& run) {
        run.post([this, advice = adviceFor(*pack)] {
            advice_ = advice;
            emit adviceChanged();
        });
    });
}

} // namespace tensai::gui
