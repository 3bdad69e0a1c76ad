#include "db/retirement.h"

#include "model/fields/fields.h"
#include "model/text.h"

#include <QSet>

#include <set>

namespace tensai::db {
namespace {

QString freeName(const QString& wanted, const QSet<QString>& taken) {
    QString name = wanted;
    for (int number = 1; taken.contains(foldName(name)); ++number) {
        const QString mark = ' ' + counted(number, Tr::tr("(old)"), Tr::tr("(old %1)"));
        const std::u32string start = wanted.toStdU32String().substr(0, maxNameLength - mark.size());
        name = QString::fromStdU32String(start).trimmed() + mark;
    }
    return name;
}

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
        kept.name = freeName(item.name, names);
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
