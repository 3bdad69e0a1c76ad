#include "db/sql/query.h"

#include "db/sql/connection.h"
#include "db/sql/failure.h"

#include <QSqlError>

namespace tensai::db {

QVariant toSql(const QString& text) {
    // SQLite takes a leading byte-order mark off UTF-16, so text that starts with one is given a spare.
    if (text.startsWith(QChar::ByteOrderMark) || text.startsWith(QChar::ByteOrderSwapped))
        return QString(QChar(QChar::ByteOrderMark) + text);
    return text.isNull() ? QStringLiteral("") : text;
}

Query::Query(Connection& connection, const QString& sql)
    : path_(connection.path()), query_(connection.database_) {
    query_.setForwardOnly(true);
    if (!query_.prepare(sql))
        throwFailure(path_, query_.lastError());
}

void Query::execute() {
    if (!query_.exec())
        throwFailure(path_, query_.lastError());
}

bool Query::next() {
    if (query_.next())
        return true;
    if (query_.lastError().isValid())
        throwFailure(path_, query_.lastError());
    return false;
}

} // namespace tensai::db
