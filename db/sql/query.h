#pragma once

#include <QSqlQuery>
#include <QVariant>

#include <optional>

namespace tensai::db {

class Connection;

/// Text is never NULL, and keeps its first character whatever that is.
QVariant toSql(const QString& text);

inline QVariant toSql(const QVariant& value) {
    return value;
}

template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
QVariant toSql(Number number) {
    return static_cast<qint64>(number);
}

template <class Value>
QVariant toSql(const std::optional<Value>& value) {
    return value ? toSql(*value) : QVariant();
}

/// A prepared statement, to be run any number of times. Failures are thrown as `Error`s.
class Query {
public:
    Query(Connection& connection, const QString& sql);

    /// With a value for each `?`.
    template <class... Values>
    void run(const Values&... values) {
        (bind(toSql(values)), ...);
        execute();
    }

    /// Gives the next `?` its value ahead of `run`.
    void bind(const QVariant& value) { query_.addBindValue(value); }

    /// Steps to the next row, if there is one.
    bool next();

    QVariant value(int column) const { return query_.value(column); }
    QString text(int column) const { return value(column).toString(); }

    template <class Number = std::int64_t>
    Number number(int column) const {
        return static_cast<Number>(value(column).toLongLong());
    }

    /// None for NULL.
    template <class Number>
    std::optional<Number> optional(int column) const {
        return value(column).isNull() ? std::nullopt : std::optional(number<Number>(column));
    }

    template <class Id>
    Id insertedId() const {
        return static_cast<Id>(query_.lastInsertId().toLongLong());
    }

private:
    void execute();

    QString path_;
    QSqlQuery query_;
};

} // namespace tensai::db
