#pragma once

#include "app/core/battle_session.h"

#include <QTimer>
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
    /// `controls` go under the log. `showMoment` must follow each change of `session`.
    BattleSidebar(const BattleSession& session, QLayout* controls);

    /// `view` is of that moment. Scouting turns to the creature that `own` faces.
    void showMoment(std::size_t moment, const BattleView& view, Side own);

    void scout(Side side, Place place);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLog();
    void writeMoreOfLog();
    void showWheels(Side own);
    QString wheelsTitle() const;

    const BattleSession& session_;
    std::size_t moment_ = 0;
    BattleView view_;
    QTabWidget* tabs_;
    ScoutingPanel* scouting_;
    WheelView* elements_;
    WheelView* actions_;
    QWidget* wheels_;
    LogView* log_;
    bool logHasFigures_ = false;
    QTimer logWriter_;
};

} // namespace tensai::gui
