#include "model/error.h"
#include "model/formats/csv.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>
#include <QTextStream>

namespace tensai {

class CsvTest : public QObject {
    Q_OBJECT

    static QString csvRefusal(const QString& text) {
        try {
            readCsv(text);
        } catch (const Error& error) {
            return error.message();
        }
        return {};
    }

private slots:
    void textIsGuardedButNumbersAreNot() {
        const QVariantList row{"=1+1", " @x", "007", "Bear, \"Hug\"", -5, 0.25, QVariant()};
        QCOMPARE(writeCsv({row}),
                 "\xEF\xBB\xBF\"'=1+1\",\"' @x\",\"'007\",\"Bear, \"\"Hug\"\"\",-5,0.25,\r\n");
    }

    void anyTextComesBack() {
        const QString alphabet = "''=+-@ \t\r\n\",;1aé";
        QRandomGenerator random(6);
        for (int round = 0; round < 2'000; ++round) {
            QString text;
            for (int length = random.bounded(6); length > 0; --length)
                text += alphabet[random.bounded(alphabet.size())];
            const QList<QStringList> expected{{text, "end"}};
            QCOMPARE(readCsv(QTextStream(writeCsv({{text, "end"}})).readAll()), expected);
        }
    }

    void rowsCountAsInASpreadsheet() {
        const QList<QStringList> expected{{"a", "b"}, {}, {"'Tis", "two\nlines"}, {"c"}};
        QCOMPARE(readCsv("a; b\r\n\r\n'Tis;\"two\nlines\"\rc", ';'), expected);
    }

    void aStrayQuoteNamesItsRow() {
        QVERIFY(csvRefusal("a\n\"Big\" bear,1\nc").startsWith("row 2"));
        QVERIFY(csvRefusal("a\nb\n\"open,1\nc").startsWith("row 3"));
    }

    void tooManyCellsAreRefused() { QVERIFY(csvRefusal(QString(maxCsvCells + 9, u',')).contains("limit")); }
};

TENSAI_SUITE(CsvTest)

} // namespace tensai

#include "csv_test.moc"
