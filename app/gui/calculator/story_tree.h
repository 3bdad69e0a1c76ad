#pragma once

#include "calc/explain/step.h"

#include <QTreeWidget>

#include <map>

namespace tensai::gui {

/// The steps of a turn. Each opens to show its figures, and stays open for the like step of the next turn
/// shown.
class StoryTree : public QTreeWidget {
    Q_OBJECT

public:
    StoryTree();

    void tell(const std::vector<Step>& steps);

    QSize minimumSizeHint() const override { return {250, 80}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// As the user last had them; else the damage is open if there is room.
    void openSteps();

    std::map<int, bool> opened_; ///< By a step's kind and side, where the user has chosen.
};

} // namespace tensai::gui
