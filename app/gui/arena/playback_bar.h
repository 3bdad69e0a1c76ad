#pragma once

#include "app/gui/arena/playback.h"

#include <QWidget>

namespace tensai::gui {

class Label;
class ReplayBar;

/// Pause, single steps, the timeline, the speed, and saving what was played.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackBar(Playback& playback);

private:
    QWidget* speedChooser();
    QWidget* saveButton();
    void refresh();

    Playback& playback_;
    ReplayBar* replay_;
    Label* time_;
};

} // namespace tensai::gui
