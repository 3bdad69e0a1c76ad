#pragma once

#include <QByteArray>
#include <QString>

namespace tensai {

inline constexpr qint64 maxInputBytes = qint64{64} * 1024 * 1024;

/// How messages name a file that is read.
QString placeOfFile(const QString& path);

/// A whole file, or standard input for "-". Throws an `Error`, at once if it is larger than `limit`.
QByteArray readFile(const QString& path, qint64 limit = maxInputBytes);

/// A whole text file, by its byte-order mark or else as UTF-8. Throws an `Error`, also for text in another
/// encoding.
QString readTextFile(const QString& path, qint64 limit = maxInputBytes);

/// Writes the whole file, or throws an `Error` and leaves the old one as it was.
void writeFile(const QString& path, const QByteArray& content);

} // namespace tensai
