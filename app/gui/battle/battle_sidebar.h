#pragma once

#include "app/gui/battle/match.h"

#include <QWidget>

class QTabWidget;

namespace tensai::gui {

class LogView;
class ScoutingPanel;
class WheelView;

/// Beside the field: scouting and the two wheels, above the log.
class BattleSidebar : public QWidget {
    Q_OBJECT

public:
    /// `controls` go under the log.
    explicit BattleSidebar(QLayout* controls);

    /// `view` is of that moment. Scouting turns to the creature that `own` faces.
    void showMoment(const BattleSession& session, std::size_t moment, const BattleView& view, Side own);

    void scout(Side side, Place place);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLog(const BattleSession& session, std::size_t moment);
    void showWheels(Side own);
    QString wheelsTitle() const;

    BattleView view_;
    QTabWidget* tabs_;
    ScoutingPanel* scouting_;
    WheelView* elements_;
    WheelView* actions_;
    QWidget* wheels_;
    LogView* log_;
    bool logHasFigures_ = false;
};

} // namespace tensai::gui
