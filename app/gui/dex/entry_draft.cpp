#include "app/gui/dex/entry_draft.h"

#include "model/fields/value_text.h"
#include "model/new_entries.h"
#include "model/text.h"

#include <QScopeGuard>

namespace tensai::gui {

EntryDraft::EntryDraft(PackDocument& document) : document_(document) {}

void EntryDraft::open(std::optional<EntryKey> key) {
    draft_ = stored_ = key ? findEntry(*document_.pack(), *key) : std::nullopt;
    errors_.clear();
    emit changed();
}

void EntryDraft::set(const Field<AnyEntry>& field, const QVariant& value) {
    if (!draft_)
        return;
    const auto tell = qScopeGuard([this] { emit changed(); });
    const auto withValue = [&](const AnyEntry& before) {
        AnyEntry after = before;
        field.set(after, value);
        return withConsequences(before, after);
    };
    draft_ = withValue(*draft_);
    errors_.clear();
    errors_ = save(*draft_, field);
    // A mistake in one field must not hold back good work on another.
    if (const AnyEntry alone = withValue(*stored_); !errors_.empty() && alone != draft_)
        save(alone, field);
}

std::vector<Finding> EntryDraft::save(const AnyEntry& wanted, const FieldSpec& field) {
    if (wanted == stored_)
        return {};
    const bool typed = field.type == FieldType::Integer || field.type == FieldType::Text;
    const QString text = field.type == FieldType::Name
                             ? fill(Tr::tr("Rename %1"), commonOf(*stored_).name)
                             : fill(Tr::tr("Change %1 of %2"), fullLabelOf(field), commonOf(*stored_).name);
    try {
        document_.perform({{{stored_, wanted}}}, text,
                          typed ? PackDocument::Merge::WithPrevious : PackDocument::Merge::No);
        return {};
    } catch (const InvalidEdit& invalid) {
        return invalid.findings();
    }
}

void EntryDraft::followPack() {
    const std::optional<AnyEntry> latest =
        stored_ ? findEntry(*document_.pack(), entryKey(*stored_)) : std::nullopt;
    if (!latest)
        return;
    for (const Field<AnyEntry>& field : fieldsOf(entryKey(*latest).list)) {
        if (const QVariant value = field.get(*latest); value != field.get(*stored_))
            field.set(*draft_, value);
    }
    stored_ = latest;
    if (isSaved())
        errors_.clear();
    emit changed();
}

} // namespace tensai::gui
