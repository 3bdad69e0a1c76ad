#pragma once

#include "calc/arena/driver.h"

namespace tensai::arena {

inline constexpr qsizetype maxScriptBytes = qsizetype{1024} * 1024;

/// A player whose answers come one after another, as lines do. Once they run out, the computer plays on.
class LinePlayer : public Player {
public:
    bool asksForPause(const Bout& bout) const final { return pauseAt_ == bout.steps(); }
    std::optional<Answer> answer(const Bout& bout) final;

protected:
    /// None at the end.
    virtual std::optional<Answer> nextLine(const Bout& bout) = 0;

private:
    std::optional<int> pauseAt_;
    bool ended_ = false;
};

/// Fixed answers. One that cannot be followed throws an `Error` with its line.
class ScriptPlayer final : public LinePlayer {
public:
    /// Throws an `Error` with each line that is no answer.
    explicit ScriptPlayer(const QString& script);

    void refused(const Error& why) override;

    /// The number of the first line that has not been asked for, if any.
    std::optional<int> firstUnusedLine() const;

private:
    struct Line {
        int number;
        Answer answer;
    };

    std::optional<Answer> nextLine(const Bout& bout) override;

    std::vector<Line> lines_;
    std::size_t next_ = 0;
};

} // namespace tensai::arena
