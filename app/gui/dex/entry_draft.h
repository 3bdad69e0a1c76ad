#pragma once

#include "app/gui/documents/pack_document.h"

namespace tensai::gui {

/// An entry as its form holds it. Whatever is valid is saved at once; the rest waits here, with the reasons.
class EntryDraft : public QObject {
    Q_OBJECT

public:
    explicit EntryDraft(PackDocument& document);

    /// Drops whatever is unsaved.
    void open(std::optional<EntryKey> key);

    /// None unless one is open.
    const std::optional<AnyEntry>& entry() const { return draft_; }
    bool isSaved() const { return draft_ == stored_; }
    const std::vector<Finding>& errors() const { return errors_; }

    /// Throws an `Error` if it is valid but the pack cannot take it.
    void set(const Field<AnyEntry>& field, const QVariant& value);

    /// Takes in the fields that an undo or another program has changed.
    void followPack();

signals:
    void changed();

private:
    std::vector<Finding> save(const AnyEntry& wanted, const FieldSpec& field);

    PackDocument& document_;
    std::optional<AnyEntry> stored_;
    std::optional<AnyEntry> draft_;
    std::vector<Finding> errors_;
};

} // namespace tensai::gui
