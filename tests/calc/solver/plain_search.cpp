#include "tests/calc/solver/plain_search.h"

#include "calc/rules/outcomes.h"

namespace tensai::test {

double plainValue(const Setup& setup, const State& state, int depth) {
    if (depth == 0 || isOver(state))
        return standingValue(setup, state);
    return solveMatrixGame(plainMatrix(setup, state, depth)).value;
}

CommandMatrix plainMatrix(const Setup& setup, const State& state, int depth) {
    const int depthAfter = isReplacementStep(state) ? depth : depth - 1;
    CommandMatrix matrix(
        {legalCommands(setup, state, Side::First), legalCommands(setup, state, Side::Second)});
    for (const Command row : matrix.commands(Side::First)) {
        for (const Command column : matrix.commands(Side::Second)) {
            for (const Outcome& outcome : outcomesOf(setup, state, {row, column}))
                matrix[{row, column}] += outcome.chance * plainValue(setup, outcome.after, depthAfter);
        }
    }
    return matrix;
}

} // namespace tensai::test
