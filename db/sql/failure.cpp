#include "db/sql/failure.h"

#include "db/damaged_library.h"
#include "model/text.h"

#include <QDir>
#include <QSqlError>

#include <filesystem>

namespace tensai::db {
namespace {

/// SQLite's primary result codes.
enum class ResultCode : std::uint8_t {
    Permission = 3,
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    Constraint = 19,
    NotADatabase = 26,
};

ResultCode codeOf(const QSqlError& error) {
    return static_cast<ResultCode>(error.nativeErrorCode().toInt() & 0xFF);
}

QString whyOutOfReach(const QString& path, const QSqlError& error) {
    const QFileInfo file(path);
    if (file.isDir())
        return Tr::tr("This is a folder, but a library is a file.");
    if (file.exists() && !file.isReadable())
        return Tr::tr("You do not have permission to read the library's file.");
    if (file.exists() && !file.isWritable())
        return Tr::tr("The library's file is read-only. Allow writing to it, or use a copy of it.");
    if (!QFileInfo(file.path()).isWritable())
        return Tr::tr("The library's folder is read-only. Allow writing to it, or use a copy elsewhere.");
    return fill(Tr::tr("A file of the library is read-only or cannot be opened (%1)."), error.databaseText());
}

QString causeOf(const QString& path, const QSqlError& error) {
    switch (codeOf(error)) {
    case ResultCode::Busy:
        return Tr::tr("Another program is keeping the library busy. Try again in a moment.");
    case ResultCode::Full: return Tr::tr("The disk is full. Free some space and try again.");
    case ResultCode::InputOutput:
        return Tr::tr("The library cannot be read or written. The disk may be full, unplugged or failing.");
    case ResultCode::Permission:
    case ResultCode::ReadOnly:
    case ResultCode::CannotOpen: return whyOutOfReach(path, error);
    case ResultCode::Constraint:
        return fill(Tr::tr("The library refused something that does not fit its contents (%1)."),
                    error.databaseText());
    default: return fill(Tr::tr("The library cannot be used (%1)."), error.text());
    }
}

} // namespace

void throwFailure(const QString& path, const QSqlError& error) {
    if (codeOf(error) == ResultCode::Corrupt || codeOf(error) == ResultCode::NotADatabase)
        throwDamaged(path);
    if (codeOf(error) == ResultCode::Constraint)
        throw Error(path, causeOf(path, error));
    throw StorageError(path, causeOf(path, error));
}

void throwDamaged(const QString& path) {
    throw DamagedLibrary(path, Tr::tr("The file is damaged, or is not a Tensai Lab library."));
}

bool isBusy(const QSqlError& error) {
    return codeOf(error) == ResultCode::Busy;
}

void makeFolder(const QString& path) {
    std::error_code failure;
    std::filesystem::create_directories(QDir(path).filesystemAbsolutePath(), failure);
    if (failure)
        throw Error(path, fill(Tr::tr("This folder cannot be made: %1."), qt_error_string(failure.value())));
}

} // namespace tensai::db
