#include "db/retirement.h"

#include "model/new_entries.h"

#include <QSet>

#include <set>

namespace tensai::db {
namespace {

template <class Item>
void appendRetired(std::vector<Item>& newer, const std::vector<Item>& older) {
    std::set<decltype(Item::id)> ids;
    QSet<QString> names;
    for (const Item& item : newer) {
        ids.insert(item.id);
        names.insert(foldName(item.name));
    }
    for (const Item& item : older) {
        if (ids.contains(item.id))
            continue;
        Item& kept = newer.emplace_back(item);
        kept.retired = true;
        kept.name = nameForRetired(item.name, names);
        names.insert(foldName(kept.name));
    }
}

} // namespace

PackData withRetiredEntries(PackData newer, const PackData& older) {
    appendRetired(newer.signs, older.signs);
    appendRetired(newer.moves, older.moves);
    appendRetired(newer.weapons, older.weapons);
    appendRetired(newer.passives, older.passives);
    appendRetired(newer.trinkets, older.trinkets);
    appendRetired(newer.creatures, older.creatures);
    return newer;
}

} // namespace tensai::db
