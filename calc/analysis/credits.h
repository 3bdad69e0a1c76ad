#pragma once

#include "calc/dice.h"

#include <span>
#include <vector>

namespace tensai {

/// One of the things that may add to a result.
enum class Cause : std::uint32_t {};

/// Learns what each cause adds, from noisy results in which many had a part: a ridge regression.
class Credits {
public:
    /// `noise` is how far one result strays by luck.
    explicit Credits(double noise) : noise_(noise) {}

    /// Until there are results, it is taken to add `guess`, give or take `doubt`.
    Cause add(double guess, double doubt);

    void observe(std::span<const Cause> causes, double result);

    /// Brings the estimates up to date with the results.
    void refit();

    std::size_t size() const { return accounts_.size(); }
    double estimate(Cause cause) const { return accountOf(cause).estimate; }

    /// A figure that it might turn out to add: the less is known, the further from the estimate.
    double draw(Cause cause, Dice& dice) const;

private:
    struct Account {
        double guess = 0;
        double guessWeight = 0; ///< As many results as the guess counts for.
        double estimate = 0;
        std::vector<std::size_t> results;

        double weight() const { return guessWeight + static_cast<double>(results.size()); }
    };

    const Account& accountOf(Cause cause) const { return accounts_[static_cast<std::size_t>(cause)]; }

    double noise_;
    std::vector<Account> accounts_;
    std::vector<double> unexplained_; ///< Of each result.
};

} // namespace tensai
