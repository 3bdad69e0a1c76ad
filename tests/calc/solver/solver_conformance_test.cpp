#include "calc/solver/search.h"
#include "calc/solver/solve.h"
#include "model/formats/position_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace tensai::test {

class SolverConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void givesEveryValue_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"plain", "house-rules", "extreme"})
            QTest::newRow(name) << QString(name);
    }

    void givesEveryValue() {
        QFETCH(QString, name);
        const PackPtr pack = dataPack("conformance/" + name + ".pack.json");
        const QByteArrayList lines = readData("conformance/" + name + ".values.jsonl").trimmed().split('\n');
        QCOMPARE(lines.size(), 40);
        Search search;
        for (const QByteArray& line : lines) {
            const auto example = nlohmann::json::parse(line.toStdString());
            const Setup setup(*pack,
                              readPosition(*pack, QByteArray::fromStdString(example["position"].dump())));
            const int depth = example["depth"];
            const double expected = example["value"];
            QCOMPARE_LT(std::abs(search.value(setup, depth) - expected), 1e-8);
            QCOMPARE_LT(std::abs(solve(setup, setup.start(), {.depth = depth}).value - expected), 1e-8);
        }
    }
};

TENSAI_SUITE(SolverConformanceTest)

} // namespace tensai::test

#include "solver_conformance_test.moc"
