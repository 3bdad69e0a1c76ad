#pragma once

#include "model/pack.h"

namespace tensai {

enum class Fate : std::uint8_t { Added, Changed, Restored, Deleted };
template <>
inline constexpr std::size_t enumSize<Fate> = 4;

/// "added", "changed"...
QString wordFor(Fate fate);

struct EntryNote {
    ListKind list{};
    int id = 0; ///< In the newer pack, or in the older if only that has it.
    QString name;
    Fate fate{};
    QStringList changes; ///< "Power: 60 → 70". For an added entry, what it is.
};

/// What differs between two packs.
struct PatchNotes {
    QStringList settings; ///< The pack's name and rules.
    std::vector<EntryNote> entries;

    bool isEmpty() const { return settings.isEmpty() && entries.empty(); }

    /// "2 added, 1 changed and 1 deleted."
    QString summary() const;

    /// The summary, then a section for each list.
    QString text() const;
};

/// Entries are matched by id within a family, so that a new name is a change, and by name between families.
PatchNotes comparePacks(const PackData& older, const PackData& newer);

} // namespace tensai
