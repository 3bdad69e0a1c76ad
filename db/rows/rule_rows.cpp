#include "db/rows/rule_rows.h"

#include "db/rows/columns.h"
#include "db/sql/connection.h"
#include "model/fields/fields.h"

namespace tensai::db {
namespace {

QString layerKey(RuleLayer layer) {
    return layer == RuleLayer::Own ? "own" : "house";
}

} // namespace

Rules readRules(Connection& connection, PackId pack, RuleLayer layer, Rules below) {
    const Fields<Rules> fields = fieldsOf<Rules>();
    Query row =
        connection.run("SELECT " + columnsOf(fields).join(", ") + " FROM rules WHERE pack = ? AND layer = ?",
                       pack, layerKey(layer));
    if (row.next())
        readFields(row, 0, fields, below);
    return below;
}

void writeRules(Connection& connection, PackId pack, RuleLayer layer, const Rules& rules,
                const std::optional<Rules>& below) {
    connection.run("DELETE FROM rules WHERE pack = ? AND layer = ?", pack, layerKey(layer));
    if (rules == below)
        return;
    const Fields<Rules> fields = fieldsOf<Rules>();
    Query insert(connection, insertInto("rules", columnsOf(fields) + QStringList{"pack", "layer"}));
    for (const Field<Rules>& field : fields) {
        const QVariant value = field.get(rules);
        bindField(insert, field, below && field.get(*below) == value ? QVariant() : value);
    }
    insert.run(pack, layerKey(layer));
}

} // namespace tensai::db
