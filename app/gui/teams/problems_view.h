#pragma once

#include "model/legality.h"

#include <QWidget>

namespace tensai::gui {

/// What is wrong with a team or missing from it, as sentences that are clicked to get there.
class ProblemsView : public QWidget {
    Q_OBJECT

public:
    ProblemsView();

    void setProblems(const std::vector<TeamProblem>& problems);

signals:
    /// None stands for the members that are missing.
    void chosen(std::optional<tensai::Place> member);

private:
    void showProblems();

    std::vector<TeamProblem> problems_;
    bool showsAll_ = false;
};

} // namespace tensai::gui
