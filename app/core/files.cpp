#include "app/core/files.h"

#include "model/error.h"
#include "model/formats/size_limit.h"
#include "model/text.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace tensai {

QString placeOfFile(const QString& path) {
    return path == "-" ? Tr::tr("standard input") : path;
}

QByteArray readFile(const QString& path, qint64 limit) {
    QFile file(path);
    const auto unreadable = [&] {
        return Error(placeOfFile(path), fill(Tr::tr("It cannot be read: %1."), file.errorString()));
    };
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw unreadable();

    // A pipe has no size, so the limit is checked while reading too.
    constexpr qint64 chunk = qint64{1} << 16;
    QByteArray content;
    while (std::max(file.size(), qint64{content.size()}) <= limit) {
        const QByteArray more = file.read(chunk);
        if (file.error() != QFile::NoError)
            throw unreadable();
        if (more.isEmpty())
            return content;
        content += more;
    }
    throw tooLarge(limit).within(placeOfFile(path));
}

QString readTextFile(const QString& path, qint64 limit) {
    const QByteArray bytes = readFile(path, limit);
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (!decoder.hasError())
        return text;
    const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
    throw Error(fill(Tr::tr("line %1"), line), Tr::tr("This is not UTF-8 text. Save the file as UTF-8."))
        .within(placeOfFile(path));
}

void writeFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    // `commit` overlooks a failure to write what is still buffered, and would put a cut file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() ||
        !file.commit())
        throw Error(path, fill(Tr::tr("It cannot be written: %1."), file.errorString()));
}

} // namespace tensai
