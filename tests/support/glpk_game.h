#pragma once

#include "calc/solver/matrix_game.h"

#include <QtGlobal>

#include <glpk.h>

#include <memory>
#include <numeric>

namespace tensai::test {

/// A matrix game's value by GLPK's simplex method, for payoffs from -1 to 1. Needs the `glpk` library.
inline double valueByGlpk(MatrixView game) {
    // With every payoff made positive, the greatest sum of y with Ay <= 1 is one over the value.
    constexpr double shift = 2;
    const std::unique_ptr<glp_prob, void (*)(glp_prob*)> owner(glp_create_prob(), glp_delete_prob);
    glp_prob* problem = owner.get();
    glp_set_obj_dir(problem, GLP_MAX);
    glp_add_rows(problem, game.rows);
    glp_add_cols(problem, game.columns);
    for (int column = 1; column <= game.columns; ++column) {
        glp_set_col_bnds(problem, column, GLP_LO, 0, 0);
        glp_set_obj_coef(problem, column, 1);
    }
    std::vector<int> columns(game.columns + 1);
    std::iota(columns.begin(), columns.end(), 0);
    std::vector<double> payoffs(columns.size());
    for (int row = 1; row <= game.rows; ++row) {
        for (int column = 1; column <= game.columns; ++column)
            payoffs[column] = game(row - 1, column - 1) + shift;
        glp_set_row_bnds(problem, row, GLP_UP, 0, 1);
        glp_set_mat_row(problem, row, game.columns, columns.data(), payoffs.data());
    }
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    if (glp_simplex(problem, &settings) != 0 || glp_get_status(problem) != GLP_OPT)
        qFatal("GLPK found no optimum");
    return 1 / glp_get_obj_val(problem) - shift;
}

} // namespace tensai::test
