#pragma once

#include "app/core/battle_session.h"
#include "app/gui/widgets/job.h"
#include "calc/battle/review.h"

#include <QWidget>

class QListWidget;
class QMenu;
class QPushButton;

namespace tensai::gui {

class Label;
class LeadGraph;

/// A battle without secrets, with hindsight: who was ahead, the costliest choices, and ways to play on.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPanel(Battle battle);

    void showMoment(std::size_t moment);

signals:
    void picked(int moment);
    void branched(const tensai::BattleRecord& record);

private:
    QMenu* makeBranchMenu();
    void take(Appraisal appraisal);
    void showTurningPoints();

    Battle battle_;
    Side upper_;
    std::size_t moment_ = 0;
    std::vector<Appraisal> appraisals_;
    Label* heading_;
    LeadGraph* graph_;
    QListWidget* slips_;
    QPushButton* branch_;
    QPushButton* back_;
    Job job_;
};

} // namespace tensai::gui
