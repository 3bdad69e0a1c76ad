#include "calc/parallel.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void runsEachJobOnce() {
        std::vector<int> runs(1000);
        std::array<int, 3> byWorker{};
        QVERIFY(parallelFor(runs.size(), 3, {}, [&](std::size_t index, int worker) {
            ++runs[index];
            ++byWorker.at(worker);
        }));
        QCOMPARE(runs, std::vector<int>(1000, 1));
        QCOMPARE(byWorker[0] + byWorker[1] + byWorker[2], 1000);
    }

    void startsNothingAfterAStop() {
        std::stop_source source;
        int runs = 0;
        QVERIFY(!parallelFor(10, 1, source.get_token(), [&](std::size_t, int) {
            if (++runs == 4)
                source.request_stop();
        }));
        QCOMPARE(runs, 4);
    }

    void passesOnAnException() {
        const auto fail = [](std::size_t, int) { throw std::range_error("A job failed."); };
        QVERIFY_THROWS_EXCEPTION(std::range_error, parallelFor(10, 3, {}, fail));
    }
};

TENSAI_SUITE(ParallelTest)

} // namespace tensai::test

#include "parallel_test.moc"
