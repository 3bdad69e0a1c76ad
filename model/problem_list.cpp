#include "model/problem_list.h"

#include "model/text.h"

namespace tensai {

void ProblemList::add(Problem problem) {
    if (problems_.size() < limit) {
        problems_.push_back(std::move(problem));
        return;
    }
    std::vector<Problem> told = problems_;
    told.push_back({{}, Tr::tr("There are more problems after these.")});
    throw Error(std::move(told));
}

void ProblemList::add(const Error& error) {
    for (const Problem& problem : error.problems())
        add(problem);
}

void ProblemList::throwIfAny() const {
    if (!problems_.empty())
        throw Error(problems_);
}

} // namespace tensai
