#include "app/core/files.h"

#include "model/error.h"
#include "model/formats/size_limit.h"
#include "model/text.h"

#include <QFile>
#include <QSaveFile>
#include <QTextStream>

namespace tensai {

QByteArray readFile(const QString& path, qint64 limit) {
    const bool standardInput = path == "-";
    const QString place = standardInput ? Tr::tr("standard input") : path;
    QFile file(path);
    if (!(standardInput ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Error(place, fill(Tr::tr("It cannot be read: %1."), file.errorString()));

    // A pipe has no size, so the limit is checked while reading too.
    constexpr qint64 chunk = qint64{1} << 16;
    QByteArray content;
    while (std::max(file.size(), qint64{content.size()}) <= limit) {
        const QByteArray more = file.read(chunk);
        if (more.isEmpty())
            return content;
        content += more;
    }
    throw tooLarge(limit).within(place);
}

QString readTextFile(const QString& path, qint64 limit) {
    return QTextStream(readFile(path, limit)).readAll();
}

void writeFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    // `commit` overlooks a failure to write what is still buffered, and would put a cut file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() ||
        !file.commit())
        throw Error(path, fill(Tr::tr("It cannot be written: %1."), file.errorString()));
}

} // namespace tensai
