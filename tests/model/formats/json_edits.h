#pragma once

#include "model/error.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace tensai::test {

/// JSON written with apostrophes for quotation marks, which is easier to read inside C++.
inline QByteArray jsonFrom(QByteArray apostrophed) {
    return apostrophed.replace('\'', '"');
}

/// A document with the value at a JSON pointer set to `jsonFrom(value)`.
inline QByteArray withValue(const QByteArray& json, const QString& pointer, const QString& value) {
    auto document = nlohmann::json::parse(json.toStdString());
    document[nlohmann::json::json_pointer(pointer.toStdString())] =
        nlohmann::json::parse(jsonFrom(value.toUtf8()).toStdString());
    return QByteArray::fromStdString(document.dump());
}

/// The message of the `Error` that reading throws; empty if it throws none.
template <class Read>
QString complaintOf(Read&& read) {
    try {
        read();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace tensai::test
