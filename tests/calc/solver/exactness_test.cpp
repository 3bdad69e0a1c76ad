#include "calc/solver/search.h"
#include "calc/solver/solve.h"
#include "tests/calc/solver/plain_search.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_teams.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

/// Nothing that makes the solver quick may change an answer.
class ExactnessTest : public QObject {
    Q_OBJECT

    static constexpr double tolerance = 1e-8;

    /// Less than usual, since sanitizers clear all of it for each search.
    static constexpr std::size_t memory = std::size_t{2} << 20U;

    struct Size {
        int members;
        int depth;
        int positions;
    };

    static void addRows(std::initializer_list<Size> sizes) {
        QTest::addColumn<QString>("packName");
        QTest::addColumn<int>("members");
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("positions");
        for (const char* name : {"plain", "house-rules", "extreme"}) {
            for (const auto& [members, depth, positions] : sizes) {
                QTest::addRow("%s, up to %d a side, depth %d", name, members, depth)
                    << QString("conformance/%1.pack.json").arg(name) << members << depth << positions;
            }
        }
    }

    static void forEachPosition(const std::function<void(const Pack&, const Position&, int depth)>& check) {
        QFETCH(QString, packName);
        QFETCH(int, members);
        QFETCH(int, depth);
        QFETCH(int, positions);
        const PackPtr pack = dataPack(packName);
        Random random(10 * members + depth);
        for (int round = 0; round < positions && !QTest::currentTestFailed(); ++round)
            check(*pack, randomPosition(random, *pack, members), depth);
    }

    static void verifyUnexploitable(const Solution& solution, const CommandMatrix& matrix) {
        for (const Side side : every<Side>) {
            const Mix& mix = solution.mixes[side];
            QCOMPARE(mix.commands().bits() & ~matrix.commands(side).bits(), 0U);
            double total = 0;
            for (const Command command : mix.commands())
                total += mix[command];
            QCOMPARE(total, 1.0);
            const Side opponent = opponentOf(side);
            for (const Command reply : matrix.commands(opponent))
                QCOMPARE_LT(matrix.payoff(opponent, reply, mix),
                            valueFor(opponent, solution.value) + tolerance);
        }
    }

private slots:
    void agreesWithAPlainSearch_data() {
        addRows({{6, 1, 200}, {6, 2, 15}, {3, 2, 60}, {2, 3, 12}, {1, 3, 60}, {1, 4, 12}});
    }

    void agreesWithAPlainSearch() {
        Search search;
        forEachPosition([&](const Pack& pack, const Position& position, int depth) {
            const Setup setup(pack, position);
            if (isOver(setup.start())) {
                QCOMPARE(search.value(setup, depth), valueOf(verdictOf(setup.start())));
                return;
            }
            const CommandMatrix plain = plainMatrix(setup, setup.start(), depth);
            const double expected = solveMatrixGame(plain).value;
            const Solution solution =
                solve(setup, setup.start(), {.depth = depth, .memoryBytes = memory, .wholeMatrix = true});
            QCOMPARE_LT(std::abs(search.value(setup, depth) - expected), tolerance);
            QCOMPARE_LT(std::abs(solution.value - expected), tolerance);
            verifyUnexploitable(solution, plain);
            if (solution.depth < depth)
                return;
            for (const Command row : plain.commands(Side::First)) {
                for (const Command column : plain.commands(Side::Second))
                    QCOMPARE_LT(std::abs((*solution.matrix)[{row, column}] - plain[{row, column}]),
                                tolerance);
            }
        });
    }

    void threadsAndMemoryChangeNothing_data() { addRows({{6, 3, 10}, {2, 4, 10}, {1, 7, 10}}); }

    void threadsAndMemoryChangeNothing() {
        forEachPosition([](const Pack& pack, const Position& position, int depth) {
            const Setup setup(pack, position);
            const Solution alone =
                solve(setup, setup.start(), {.depth = depth, .threads = 1, .memoryBytes = memory});
            QCOMPARE(solve(setup, setup.start(), {.depth = depth, .threads = 2, .memoryBytes = memory}),
                     alone);
            QCOMPARE(solve(setup, setup.start(), {.depth = depth, .threads = 5, .memoryBytes = 1U << 16U}),
                     alone);
            QCOMPARE_LT(std::abs(Search(memory).value(setup, depth) - alone.value), tolerance);
        });
    }

    void swappingSidesNegatesTheValue_data() { addRows({{6, 3, 10}, {1, 6, 20}}); }

    void swappingSidesNegatesTheValue() {
        Search search;
        forEachPosition([&](const Pack& pack, const Position& position, int depth) {
            const double value = search.value(Setup(pack, position), depth);
            QCOMPARE(search.value(Setup(pack, mirrored(position)), depth), 0 - value);
        });
    }

    void aMirrorMatchIsWorthNothing_data() { addRows({{6, 3, 5}, {1, 6, 10}}); }

    void aMirrorMatchIsWorthNothing() {
        forEachPosition([](const Pack& pack, const Position& position, int depth) {
            const Setup setup(pack, {position[Side::First], position[Side::First]});
            QCOMPARE(Search(memory).value(setup, depth), 0);
            QCOMPARE(solve(setup, setup.start(), {.depth = depth, .memoryBytes = memory}).value, 0);
        });
    }
};

TENSAI_SUITE(ExactnessTest)

} // namespace tensai::test

#include "exactness_test.moc"
