#pragma once

#include "calc/analysis/duels.h"

namespace tensai::cli {

/// A bar on standard error, if that is a terminal. It is wiped when this goes.
class ProgressBar {
public:
    explicit ProgressBar(QString title);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// It must not outlive the bar.
    operator Progress();

private:
    void draw(int percent);

    QString title_;
    int percent_ = -1;
};

} // namespace tensai::cli
