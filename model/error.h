#pragma once

#include <QString>

#include <stdexcept>
#include <vector>

namespace tensai {

/// One thing that is wrong, and where.
struct Problem {
    QString place; ///< "line 4" or "moves[2] (Flare).power"; may be empty.
    QString cause; ///< One or more whole sentences.

    QString message() const;
};

/// Bad input or failed storage, in words for the user. Whatever throws it has changed nothing.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& cause);
    Error(const QString& place, const QString& cause);
    explicit Error(std::vector<Problem> problems);

    const std::vector<Problem>& problems() const { return problems_; }

    /// Every problem, one to a line.
    QString message() const;

    /// The same problems inside a wider place, such as a file.
    Error within(const QString& outerPlace) const;

private:
    std::vector<Problem> problems_;
};

} // namespace tensai
