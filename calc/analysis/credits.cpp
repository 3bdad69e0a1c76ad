#include "calc/analysis/credits.h"

#include <cmath>

namespace tensai {

Cause Credits::add(double guess, double doubt) {
    accounts_.push_back({guess, noise_ * noise_ / (doubt * doubt), guess});
    return static_cast<Cause>(accounts_.size() - 1);
}

void Credits::observe(std::span<const Cause> causes, double result) {
    for (const Cause cause : causes) {
        accounts_[static_cast<std::size_t>(cause)].results.push_back(unexplained_.size());
        result -= estimate(cause);
    }
    unexplained_.push_back(result);
}

// Each estimate in turn takes what the others leave unexplained (Gauss-Seidel), from where the last fit
// ended.
void Credits::refit() {
    constexpr int sweeps = 20;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (Account& account : accounts_) {
            double pull = (account.guess - account.estimate) * account.guessWeight;
            for (const std::size_t result : account.results)
                pull += unexplained_[result];
            const double step = pull / account.weight();
            account.estimate += step;
            for (const std::size_t result : account.results)
                unexplained_[result] -= step;
        }
    }
}

double Credits::draw(Cause cause, Dice& dice) const {
    // Three rolls make a fair bell curve. Its spread is 0.7 standard errors, as results are few.
    double sum = 0;
    for (int roll = 0; roll < 3; ++roll)
        sum += dice.roll();
    const double bell = 1.4 * (sum - 1.5);
    return estimate(cause) + bell * noise_ / std::sqrt(accountOf(cause).weight());
}

} // namespace tensai
