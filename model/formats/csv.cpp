#include "model/formats/csv.h"

#include "model/error.h"
#include "model/formats/size_limit.h"
#include "model/text.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace tensai {
namespace {

constexpr QChar textGuard = u'\'';

/// It looks past apostrophes, so that a text that starts with one of its own keeps it.
bool needsGuard(QStringView text) {
    static const QRegularExpression misread(R"(^'*(?:[\t\r]|\s*[=+\-@＝＋－＠]|\d[\d\s.,:/%eE+\-]*$))");
    return misread.match(text.toString()).hasMatch();
}

QByteArray csvCell(const QVariant& cell) {
    const QString text = cell.toString();
    if (cell.typeId() != QMetaType::QString || text.isEmpty())
        return text.toUtf8();
    const QByteArray plain = (needsGuard(text) ? textGuard + text : text).toUtf8();
    QByteArray written(csv_write(nullptr, 0, plain.constData(), plain.size()), Qt::Uninitialized);
    csv_write(written.data(), written.size(), plain.constData(), plain.size());
    return written;
}

/// Takes cells and ends of rows from libcsv.
struct CsvCollector {
    QList<QStringList> rows;
    QStringList row;
    qsizetype cells = 0;
    int lastEnding = 0;

    static void addCell(void* bytes, std::size_t size, void* collector) {
        auto& self = *static_cast<CsvCollector*>(collector);
        const QString text = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        self.row << (text.startsWith(textGuard) && needsGuard(text) ? text.sliced(1) : text);
        ++self.cells;
    }

    static void endRow(int ending, void* collector) {
        auto& self = *static_cast<CsvCollector*>(collector);
        const bool secondHalfOfBreak = ending == '\n' && self.lastEnding == '\r' && self.row.isEmpty();
        self.lastEnding = ending;
        if (secondHalfOfBreak)
            return;
        self.cells += self.row.isEmpty() ? 1 : 0;
        self.rows << std::exchange(self.row, {});
    }

    Error strayQuote() const {
        return {fill(Tr::tr("row %1"), rows.size() + 1),
                Tr::tr("A quotation mark is out of place or never closed. Put the whole cell in quotation "
                       "marks, and double each one inside it.")};
    }
};

} // namespace

QByteArray writeCsv(const QList<QVariantList>& rows) {
    QByteArray csv("\xEF\xBB\xBF");
    for (const QVariantList& row : rows) {
        QByteArrayList cells;
        for (const QVariant& cell : row)
            cells << csvCell(cell);
        csv += cells.join(',') + "\r\n";
    }
    return csv;
}

QList<QStringList> readCsv(const QString& text, char separator) {
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > maxCsvBytes)
        throw tooLarge(maxCsvBytes);

    // The limit is checked between chunks, since nothing may be thrown through a C library.
    constexpr qsizetype chunk = qsizetype{1} << 16;
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    const auto release = qScopeGuard([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, chunk);

    CsvCollector table;
    for (qsizetype at = 0; at < bytes.size(); at += chunk) {
        const std::size_t size = std::min(chunk, bytes.size() - at);
        if (csv_parse(&parser, bytes.constData() + at, size, CsvCollector::addCell, CsvCollector::endRow,
                      &table) != size)
            throw table.strayQuote();
        if (table.cells > maxCsvCells)
            throw Error(fill(Tr::tr("It has more than the limit of %1 cells."), maxCsvCells));
    }
    if (csv_fini(&parser, CsvCollector::addCell, CsvCollector::endRow, &table) != 0)
        throw table.strayQuote();
    return table.rows;
}

} // namespace tensai
