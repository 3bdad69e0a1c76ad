#pragma once

#include <QTimer>
#include <QWidget>

class QSlider;
class QToolButton;

namespace tensai::gui {

/// Steps through anything numbered from 0: by a slider, a step at a time, or playing on its own. Its controls
/// are named "replayStart", "replayBack", "replayPlay", "replayForward", "replayEnd" and "replaySlider".
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    ReplayBar();

    /// Does not signal.
    void setSteps(int step, int last);

    int step() const;
    void goTo(int step);

    /// Playing from the last step starts over.
    void setPlaying(bool playing);
    void setInterval(std::chrono::milliseconds interval) { timer_.setInterval(interval); }

signals:
    void stepChanged(int step);

private:
    QSlider* slider_;
    QToolButton* play_;
    QTimer timer_;
};

} // namespace tensai::gui
