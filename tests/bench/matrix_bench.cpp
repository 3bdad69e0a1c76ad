#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"
#include "tests/support/glpk_game.h"

#include <QRandomGenerator>

using namespace tensai;
using namespace tensai::bench;

namespace {

void measure(int size, double target) {
    constexpr int gameCount = 1000;
    QRandomGenerator random(301);
    std::vector<std::vector<double>> games(gameCount,
                                           std::vector<double>(static_cast<std::size_t>(size) * size));
    for (std::vector<double>& cells : games)
        std::ranges::generate(cells, [&] { return random.bounded(2.0) - 1; });
    const auto rateWith = [&](const auto& solve) {
        return rateOf([&] {
            for (const std::vector<double>& cells : games)
                keep(solve(MatrixView{cells.data(), size, size}));
            return gameCount;
        });
    };
    std::vector<double> rowMix(size);
    std::vector<double> columnMix(size);
    const double ours = rateWith([&](MatrixView game) { return solveMatrixGame(game, rowMix, columnMix); });
    printRow(QString("matrix games, %1x%1").arg(size), {ours, Unit::PerSecond},
             {"GLPK", rateWith(test::valueByGlpk)}, atLeast(target));
}

} // namespace

int main() {
    measure(5, 12);
    measure(20, 6);
}
