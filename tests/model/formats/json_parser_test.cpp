#include "model/formats/json_node.h"
#include "tests/model/formats/json_edits.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace tensai::test {

class JsonParserTest : public QObject {
    Q_OBJECT

    static Json parsed(const QByteArray& bytes) { return JsonParser(bytes, 16 << 20).only(); }

private slots:
    void refusesWithLineAndColumn_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("start");
        QTest::newRow("blank") << QByteArray(" \r\n") << "It is empty.";
        QTest::newRow("trailing comma")
            << jsonFrom("{\n 'a': 1,\n}") << "line 3, column 1: This is not valid JSON: unexpected '}'";
        QTest::newRow("columns count characters")
            << jsonFrom("['é', ?]") << "line 1, column 7: This is not valid JSON";
        QTest::newRow("comment") << QByteArray("# Mine\n{}")
                                 << "line 1, column 1: This is not valid JSON: words belong in";
        QTest::newRow("cut off") << jsonFrom("{'a': [1") << "line 1, column 8: The JSON ends before";
        QTest::newRow("more after") << jsonFrom("{}\n {}") << "line 2, column 2: The JSON has ended";
        QTest::newRow("more after a number") << QByteArray("1,") << "line 1, column 2: The JSON has ended";
        QTest::newRow("NUL after") << QByteArray("{}\0x", 4) << "line 1, column 3: The JSON has ended";
        QTest::newRow("field twice") << jsonFrom("{'a': 1,\n'a': 1}")
                                     << "line 2, column 3: The field “a” is given twice.";
        QTest::newRow("Latin-1") << jsonFrom("['\xe9t']") << "line 1, column 4: This is not UTF-8";
        QTest::newRow("endless number")
            << QByteArray("[1e999]") << "line 1, column 6: This is not valid JSON: number overflow";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "line 1, column 33: Its brackets are nested";
        QByteArray fields;
        for (std::size_t field = 0; field <= maxJsonFields; ++field)
            fields += "\n\"" + QByteArray::number(field) + "\": 0,";
        QTest::newRow("wide") << QByteArray('{' + fields)
                              << "line 102, column 6: An object has more than the limit of 100";
        QTest::newRow("deep after marks")
            << "\uFEFF\uFEFF" + QByteArray(40, '[') << "line 1, column 33: Its brackets are nested";
        QTest::newRow("deep in a later document")
            << "[]\n" + QByteArray(40, '[') << "line 2, column 33: Its brackets are nested";
        QTest::newRow("many values") << '[' + QByteArray("0,").repeated(maxJsonValues)
                                     << "line 1, column 6000000: It holds more than the limit";
        QTest::newRow("unclosed lines are not depth")
            << jsonFrom("{'a': 1\n").repeated(40) << "line 2, column 1: This is not valid JSON";
        QTest::newRow("large") << QByteArray((16 << 20) + 1, ' ') << "It is larger than the limit of 16 MB.";
    }

    void refusesWithLineAndColumn() {
        QFETCH(QByteArray, json);
        QFETCH(QString, start);
        QCOMPARE(complaintOf([&] { parsed(json); }).left(start.size()), start);
    }

    void takesTheDeepestNestingAllowed() {
        QVERIFY(parsed(QByteArray(32, '[') + QByteArray(32, ']')).is_array());
    }

    void whatIsInsideTextCountsTowardsNoLimit() {
        QVERIFY(parsed(R"(["\\", "\")" + QByteArray(200, '[') + QByteArray(200, ':') + "\"]").is_array());
    }

    void followsAByteOrderMark() {
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes =
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString("[\"é\"]"));
            QVERIFY(parsed(bytes) == Json::array({"é"}));
        }
    }

    void readsDocumentsOneAfterAnother() {
        JsonParser parser("\n[1]\r\n\r\n[\n2]\n[3]\n", 100);
        for (const auto& [line, item] : {std::pair{2, 1}, {4, 2}, {6, 3}}) {
            QVERIFY(!parser.atEnd());
            QCOMPARE(parser.line(), line);
            QVERIFY(parser.next() == Json::array({item}));
        }
        QVERIFY(parser.atEnd());
    }

    void readsOnlyWholeNumbersAsIntegers() {
        const Json document = parsed(jsonFrom("[60, 60.0, 30.5, '60', true, 4294967356]"));
        const auto items = JsonNode(document).items(6, 6);
        const auto complaint = [&](int index) { return complaintOf([&] { items[index].integer(1, 99); }); };
        QCOMPARE(items[0].integer(), 60);
        QCOMPARE(items[1].integer(), 60);
        QCOMPARE(complaint(2), "[2]: It must be a whole number, not 30.5.");
        QCOMPARE(complaint(3), "[3]: It must be a whole number, not the text “60”.");
        QCOMPARE(complaint(4), "[4]: It must be a whole number, not true.");
        QCOMPARE(complaint(5), "[5]: It must be from 1 to 99, not 4294967356.");
    }
};

TENSAI_SUITE(JsonParserTest)

} // namespace tensai::test

#include "json_parser_test.moc"
