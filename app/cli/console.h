#pragma once

#include "model/formats/json_node.h"

#include <QString>

#include <optional>
#include <string_view>

// The standard streams. Output that cannot be written throws an `Error`.
namespace tensai::cli {

inline constexpr qsizetype maxLineBytes = qsizetype{64} * 1024;

/// Exactly these bytes.
void print(std::string_view bytes);
void printText(const QString& text);

/// One line for people. Control characters in it, which a terminal would obey, become spaces.
void printLine(const QString& line = {});

/// On one line.
void printJson(const Json& json);

void flushOutput();

/// To standard error, so that it never mixes with a result.
void printNote(const QString& line);

/// The next line of standard input, or none at its end. Throws an `Error` past `maxLineBytes`.
std::optional<QString> readLine();

QString withoutControls(QString text);

} // namespace tensai::cli
