#pragma once

#include "model/error.h"
#include "model/vocabulary.h"

#include <optional>

namespace tensai {

/// A spot in a pack, exact enough for an editor to lead there.
struct PackLocation {
    std::optional<ListKind> list; ///< None for the pack's own fields and its rules.
    std::optional<int> index;     ///< The entry's place in its list, from 0. None for the list as a whole.
    int id = 0;
    QString name;
    QString field; ///< "power", "stats.hp", "effects[1].percent", "rules.turn_limit"; may be empty.

    template <class Item>
    static PackLocation of(const Item& entry, std::size_t index) {
        return {Item::list, static_cast<int>(index), static_cast<int>(entry.id), entry.name};
    }

    /// A field of whatever this is the location of.
    PackLocation at(const QString& path) const;

    /// "moves[2] (Flare).power".
    QString text() const;
};

/// How a place names an item of a list: "[2] (Flare)".
QString itemPlace(std::size_t index, const QString& name = {});

/// An error in a pack, or a piece of advice about it.
struct Finding {
    PackLocation location;
    QString sentence;

    Problem problem() const { return {location.text(), sentence}; }
    QString message() const { return problem().message(); }
};

} // namespace tensai
