#pragma once

#include <QByteArray>
#include <QString>

#include <nlohmann/json_fwd.hpp>

#include <sstream>

namespace tensai {

using Json = nlohmann::json;

inline constexpr std::size_t maxJsonDepth = 32;
inline constexpr std::size_t maxJsonFields = 100; ///< Of one object.
inline constexpr std::size_t maxJsonValues = 3'000'000;

/// Reads JSON documents that follow one another, as in JSON Lines. Each `Error` names the line and column.
/// Beyond JSON's own rules, it refuses a field given twice and a document past the limits above.
class JsonParser {
public:
    /// Throws if there are more than `maxBytes`, or nothing but blank space.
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
