#include "db/rows/entry_rows.h"

#include "db/rows/columns.h"
#include "db/sql/connection.h"
#include "model/fields/fields.h"

namespace tensai::db {
namespace {

/// The table of a field that is a list, such as `move_effects`: a row for each part.
template <class Parts>
struct PartTable {
    using Part = Parts::value_type;
    static constexpr bool holdsIds = std::is_same_v<Part, int>;

    PartTable(ListKind list, const FieldSpec& field)
        : owner(singularKeyOf(list)), name(owner + '_' + sqlName(field)) {
        if constexpr (holdsIds)
            columns << singularKeyOf(field.target);
        else
            columns = columnsOf(fieldsOf<Part>());
    }

    /// By the id of their entry.
    QHash<int, Parts> read(Connection& connection, PackId pack) const {
        QHash<int, Parts> parts;
        Query row = connection.run(QString("SELECT %1, %2 FROM %3 WHERE pack = ? ORDER BY %1, place")
                                       .arg(owner, columns.join(", "), name),
                                   pack);
        while (row.next()) {
            Part& part = parts[row.number<int>(0)].emplace_back();
            if constexpr (holdsIds)
                part = row.number<int>(1);
            else
                readFields(row, 1, fieldsOf<Part>(), part);
        }
        return parts;
    }

    template <class Item>
    void write(Connection& connection, PackId pack, const Field<Item>& field,
               const std::vector<const Item*>& items) const {
        Query clear(connection, QString("DELETE FROM %1 WHERE pack = ? AND %2 = ?").arg(name, owner));
        Query insert(connection, insertInto(name, columns + QStringList{"pack", owner, "place"}));
        for (const Item* item : items) {
            clear.run(pack, item->id);
            int place = 0;
            for (const Part& part : qvariant_cast<Parts>(field.get(*item))) {
                if constexpr (holdsIds)
                    insert.bind(part);
                else
                    bindFields(insert, fieldsOf<Part>(), part);
                insert.run(pack, item->id, place++);
            }
        }
    }

    QString owner;
    QString name;
    QStringList columns;
};

/// Calls `visit(field, table)` for each of an entry's fields that is a list.
template <class Item, class Visitor>
void forEachPartTable(const Visitor& visit) {
    for (const Field<Item>& field : fieldsOf<Item>()) {
        if (field.type == FieldType::References)
            visit(field, PartTable<QList<int>>(Item::list, field));
        else if (field.type == FieldType::Effects)
            visit(field, PartTable<std::vector<Effect>>(Item::list, field));
        else if (field.type == FieldType::Traits)
            visit(field, PartTable<std::vector<Trait>>(Item::list, field));
    }
}

template <class Item>
void readList(Connection& connection, PackId pack, std::vector<Item>& items) {
    const Fields<Item> fields = fieldsOf<Item>();
    Query row = connection.run(QString("SELECT %1 FROM %2 WHERE pack = ? ORDER BY place")
                                   .arg(columnsOf(fields).join(", "), keyOf(Item::list)),
                               pack);
    while (row.next())
        readFields(row, 0, fields, items.emplace_back());

    forEachPartTable<Item>([&](const Field<Item>& field, const auto& table) {
        const auto parts = table.read(connection, pack);
        for (Item& item : items)
            field.set(item, QVariant::fromValue(parts.value(static_cast<int>(item.id))));
    });
}

template <class Item>
void writeList(Connection& connection, PackId pack, const std::vector<Item>& list,
               const EntryFilter& wanted) {
    std::vector<const Item*> items;
    for (const Item& item : list) {
        if (!wanted || wanted(EntryKey::of(item)))
            items.push_back(&item);
    }
    if (items.empty())
        return;
    const Fields<Item> fields = fieldsOf<Item>();
    // The key is left alone: setting it would make SQLite search every team for the entry.
    QStringList updates{"place = excluded.place"};
    for (const QString& column : columnsOf(fields.subspan(1)))
        updates << column + " = excluded." + column;
    Query upsert(connection, insertInto(keyOf(Item::list), columnsOf(fields) + QStringList{"pack", "place"}) +
                                 " ON CONFLICT DO UPDATE SET " + updates.join(", "));
    for (const Item* item : items) {
        bindFields(upsert, fields, *item);
        upsert.run(pack, item - list.data());
    }
    forEachPartTable<Item>(
        [&](const Field<Item>& field, const auto& table) { table.write(connection, pack, field, items); });
}

} // namespace

void readEntries(Connection& connection, PackId pack, PackData& data) {
    forEachList(data, [&](auto& items) { readList(connection, pack, items); });
}

void writeEntries(Connection& connection, PackId pack, const PackData& data, const EntryFilter& wanted) {
    forEachList(data, [&](const auto& items) { writeList(connection, pack, items, wanted); });
}

} // namespace tensai::db
