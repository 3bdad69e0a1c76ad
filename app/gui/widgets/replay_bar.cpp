#include "app/gui/widgets/replay_bar.h"

#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QSlider>

namespace tensai::gui {

ReplayBar::ReplayBar(Pace pace)
    : pace_(pace), slider_(named(new QSlider(Qt::Horizontal), "replaySlider", Tr::tr("Point in the replay"))),
      play_(glyphButton("replayPlay", Tr::tr("Play or pause"), "play-fill")) {
    const auto stepper = [this](const char* name, const QString& purpose, const char* glyphName,
                                QSlider::SliderAction action) {
        QToolButton* made = glyphButton(name, purpose, glyphName);
        made->setAutoRepeat(true);
        connect(made, &QToolButton::clicked, this, [this, action] {
            setPlaying(false);
            slider_->triggerAction(action);
        });
        return made;
    };
    setLayout(
        row({stepper("replayStart", Tr::tr("To the start"), "chevron-bar-left", QSlider::SliderToMinimum),
             stepper("replayBack", Tr::tr("One step back"), "chevron-left", QSlider::SliderSingleStepSub),
             play_,
             stepper("replayForward", Tr::tr("One step on"), "chevron-right", QSlider::SliderSingleStepAdd),
             stepper("replayEnd", Tr::tr("To the end"), "chevron-bar-right", QSlider::SliderToMaximum),
             {slider_, 1}},
            2));

    timer_.setInterval(std::chrono::milliseconds(1400));
    connect(play_, &QToolButton::clicked, this, [this] { setPlaying(!playing_); });
    connect(slider_, &QSlider::valueChanged, this, &ReplayBar::stepChanged);
    connect(&timer_, &QTimer::timeout, this, [this] {
        goTo(step() + 1);
        if (step() == slider_->maximum())
            setPlaying(false);
    });
}

void ReplayBar::setSteps(int step, int last) {
    const QSignalBlocker silence(slider_);
    slider_->setRange(0, last);
    slider_->setValue(step);
    setEnabled(last > 0);
}

int ReplayBar::step() const {
    return slider_->value();
}

void ReplayBar::goTo(int step) {
    slider_->setValue(step);
}

void ReplayBar::setPlaying(bool playing) {
    if (playing && step() == slider_->maximum())
        goTo(0);
    if (playing && pace_ == Pace::Own)
        timer_.start();
    else
        timer_.stop();
    showPlaying(playing);
    emit playingChanged(playing);
}

void ReplayBar::showPlaying(bool playing) {
    playing_ = playing;
    play_->setIcon(glyph(playing ? "pause-fill" : "play-fill"));
}

} // namespace tensai::gui
