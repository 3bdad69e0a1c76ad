#pragma once

#include "model/formats/json_limits.h"

#include <QByteArray>
#include <QString>

#include <nlohmann/json_fwd.hpp>

#include <sstream>

namespace tensai {

using Json = nlohmann::json;

/// Reads JSON documents that follow one another, as in JSON Lines. Each `Error` names the line and column.
/// Beyond JSON's own rules, it refuses a field given twice.
class JsonParser {
public:
    /// Throws if there are more than `maxBytes`, a document past the limits of json_limits.h, or nothing but
    /// blank space.
    JsonParser(const QByteArray& bytes, qsizetype maxBytes);

    bool atEnd() const { return offset_ == text_.view().size(); }

    /// The line, from 1, on which the next document starts.
    qsizetype line() const { return line_; }

    Json next();

    /// The next document, which must be the last.
    Json only();

private:
    std::size_t cursor();
    void moveToNextDocument();
    QString placeOf(std::size_t offset) const;

    std::istringstream text_;
    std::size_t offset_ = 0;
    qsizetype line_ = 1;
};

/// Text as a JSON string, with its quotation marks.
std::string jsonString(const QString& text);

} // namespace tensai
