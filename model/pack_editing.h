#pragma once

#include "model/any_entry.h"

namespace tensai {

struct EntryChange {
    std::optional<AnyEntry> before; ///< As its editor last saw it; none for a new entry.
    AnyEntry after;
};

/// Changes to a pack that are made together or not at all. No edit removes an entry: it is retired instead.
struct PackEdit {
    struct Renaming {
        QString before;
        QString after;
    };

    std::vector<EntryChange> entries;
    std::optional<Renaming> name;

    bool isEmpty() const { return entries.empty() && !name; }
};

/// An edit that would not leave a valid pack.
class InvalidEdit : public Error {
public:
    explicit InvalidEdit(std::vector<Finding> findings);
    const std::vector<Finding>& findings() const { return findings_; }

private:
    std::vector<Finding> findings_;
};

struct EditedPack {
    PackPtr pack;
    PackEdit done; ///< What really changed, which includes retired entries that had to give up their names.
};

/// Sets only the fields that the edit changes, so that other people's edits of other fields stay. Throws an
/// `Error` if one of those fields is no longer as the editor saw it, and otherwise may throw `InvalidEdit`.
EditedPack applyEdit(PackData data, const PackEdit& edit);

/// The edit that undoes this one. What was added is retired, since a team may use it by now.
PackEdit reversed(const PackEdit& edit);

/// Retires an entry, or brings it back.
EntryChange retiring(const AnyEntry& entry, bool retired = true);

/// Whether `newer` is of the same family and has every id of `older`, so that every team of that fits it.
bool keepsIdsOf(const Pack& newer, const Pack& older);

} // namespace tensai
