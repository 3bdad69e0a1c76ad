#include "calc/solver/matrix_game.h"
#include "tests/support/glpk_game.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace tensai::test {
namespace {

/// The most that either player gains by leaving its mix. When that is nothing, the answer proves itself.
double exploitability(MatrixView game, const Equilibrium& best) {
    std::vector<double> byRow(game.rows);
    std::vector<double> byColumn(game.columns);
    for (int row = 0; row < game.rows; ++row) {
        for (int column = 0; column < game.columns; ++column) {
            byRow[row] += game(row, column) * best.columnMix[column];
            byColumn[column] += game(row, column) * best.rowMix[row];
        }
    }
    return std::max(std::ranges::max(byRow) - best.value, best.value - std::ranges::min(byColumn));
}

bool areOdds(const std::vector<double>& mix) {
    return std::ranges::min(mix) >= 0 && std::abs(std::accumulate(mix.begin(), mix.end(), 0.0) - 1) < 1e-12;
}

} // namespace

class MatrixGameTest : public QObject {
    Q_OBJECT

private slots:
    void takesASaddlePoint() {
        const Equilibrium best = solveMatrixGame({{3, -1, 4}, {2, 1, 5}});
        QCOMPARE(best.value, 1);
        QCOMPARE(best.rowMix, (std::vector<double>{0, 1}));
        QCOMPARE(best.columnMix, (std::vector<double>{0, 1, 0}));
    }

    void mixesByTheTextbookFormula() {
        const Equilibrium best = solveMatrixGame({{2, -3}, {-3, 4}});
        QCOMPARE(best.value, -1.0 / 12);
        QCOMPARE(best.rowMix[0], 7.0 / 12);
        QCOMPARE(best.columnMix[1], 5.0 / 12);
    }

    void agreesWithGlpk_data() {
        QTest::addColumn<int>("levels");
        QTest::addColumn<double>("jitter");
        QTest::addColumn<bool>("repeatsRows");
        QTest::newRow("any payoffs") << 1'000'000 << 0.0 << false;
        QTest::newRow("equal rows") << 1'000'000 << 0.0 << true;
        QTest::newRow("all the same") << 1 << 0.0 << false;
        QTest::newRow("win or lose") << 2 << 0.0 << false;
        QTest::newRow("ties everywhere") << 3 << 0.0 << true;
        for (const double jitter : {1e-6, 1e-9, 1e-11, 1e-13, 1e-15})
            QTest::addRow("ties to within %g", jitter) << 3 << jitter << true;
    }

    void agreesWithGlpk() {
        QFETCH(int, levels);
        QFETCH(double, jitter);
        QFETCH(bool, repeatsRows);
        QRandomGenerator random(1);
        for (int round = 0; round < 1000; ++round) {
            const int most = round % 4 == 0 ? smallGameSize : 6;
            const int rows = 1 + random.bounded(most);
            const int columns = 1 + random.bounded(most);
            std::vector<double> cells(static_cast<std::size_t>(rows) * columns);
            std::ranges::generate(cells, [&] { return 1.9 * random.bounded(levels) / levels - 1; });
            for (std::ptrdiff_t row = 1; repeatsRows && row < rows; row += 2)
                std::copy_n(&cells[(row - 1) * columns], columns, &cells[row * columns]);
            for (double& cell : cells)
                cell += jitter * random.generateDouble();
            const MatrixView game{cells.data(), rows, columns};
            const Equilibrium best = solveMatrixGame(game);
            QVERIFY(areOdds(best.rowMix) && areOdds(best.columnMix));
            QCOMPARE_LT(exploitability(game, best), 1e-9);
            QCOMPARE_LT(std::abs(best.value - valueByGlpk(game)), 1e-6);
        }
    }

    void solvesALargeFairGame() {
        constexpr int size = 200;
        QRandomGenerator random(2);
        std::vector<double> cells(std::size_t{size} * size);
        for (std::size_t row = 0; row < size; ++row) {
            for (std::size_t column = 0; column < row; ++column) {
                cells[row * size + column] = random.bounded(-4, 5) / 4.0;
                cells[column * size + row] = -cells[row * size + column];
            }
        }
        const MatrixView game{cells.data(), size, size};
        const Equilibrium best = solveMatrixGame(game);
        QCOMPARE_LT(std::abs(best.value), 1e-10);
        QCOMPARE_LT(exploitability(game, best), 1e-10);
    }
};

TENSAI_SUITE(MatrixGameTest)

} // namespace tensai::test

#include "matrix_game_test.moc"
