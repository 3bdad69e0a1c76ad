#pragma once

#include "model/error.h"

namespace tensai {

/// Gathers what is wrong with an input, so that one `Error` can tell of several things.
class ProblemList {
public:
    static constexpr std::size_t limit = 20;

    /// Past the limit it throws what it has, so that hopeless input is refused quickly.
    void add(Problem problem);
    void add(const Error& error);

    /// Runs `step`, and keeps the problems of any `Error` that it throws.
    template <class Step>
    void attempt(Step&& step) {
        try {
            step();
        } catch (const Error& error) {
            add(error);
        }
    }

    std::size_t size() const { return problems_.size(); }
    void throwIfAny() const;

private:
    std::vector<Problem> problems_;
};

} // namespace tensai
