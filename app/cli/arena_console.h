#pragma once

#include "calc/arena/script.h"

namespace tensai::cli {

/// Reads answers from standard input. All that it shows goes to standard error, which leaves the log alone on
/// standard output.
class ConsolePlayer final : public arena::LinePlayer {
public:
    void refused(const Error& why) override;

private:
    std::optional<arena::Answer> nextLine(const arena::Bout& bout) override;

    std::optional<int> shownAt_;
};

} // namespace tensai::cli
