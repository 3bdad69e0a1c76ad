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
    /// Who takes the steps while it plays.
    enum class Pace : std::uint8_t { Own, Owner };

    explicit ReplayBar(Pace pace = Pace::Own);

    /// Does not signal.
    void setSteps(int step, int last);

    int step() const;
    void goTo(int step);

    /// Playing from the last step starts over.
    void setPlaying(bool playing);

    /// Only changes the button.
    void showPlaying(bool playing);
    void setInterval(std::chrono::milliseconds interval) { timer_.setInterval(interval); }

signals:
    void stepChanged(int step);
    void playingChanged(bool playing);

private:
    Pace pace_;
    bool playing_ = false;
    QSlider* slider_;
    QToolButton* play_;
    QTimer timer_;
};

} // namespace tensai::gui
