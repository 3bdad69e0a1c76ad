#include "app/gui/arena/playback_bar.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/replay_bar.h"
#include "calc/arena/narration.h"
#include "model/text.h"

#include <QComboBox>
#include <QMenu>

namespace tensai::gui {

PlaybackBar::PlaybackBar(Playback& playback)
    : playback_(playback), replay_(new ReplayBar(ReplayBar::Pace::Owner)),
      time_(new Label({}, TextStyle::Strong)) {
    time_->setObjectName("arenaTime");
    time_->setMinimumWidth(
        time_->fontMetrics().horizontalAdvance(arena::timeText(arena::System::Queue, 888)));
    setLayout(row({{replay_, 1}, time_, speedChooser(), saveButton()}));
    connect(replay_, &ReplayBar::stepChanged, &playback, &Playback::goTo);
    connect(replay_, &ReplayBar::playingChanged, &playback, &Playback::setPlaying);
    connect(&playback, &Playback::playingChanged, replay_, &ReplayBar::showPlaying);
    connect(&playback, &Playback::changed, this, &PlaybackBar::refresh);
}

QWidget* PlaybackBar::speedChooser() {
    auto* speed = named(new QComboBox, "arenaSpeed", Tr::tr("Speed"));
    for (const double times : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0})
        speed->addItem(fill(Tr::tr("%1× speed"), QString::number(times)), times);
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { playback_.setSpeed(speed->currentData().toDouble()); });
    return speed;
}

QWidget* PlaybackBar::saveButton() {
    QPushButton* save = button("arenaSave", Tr::tr("Save"), "box-arrow-up");
    save->setMenu(new QMenu(save));
    const auto offer = [this, save](const char* name, const QString& title, const QString& file,
                                    auto textOf) {
        const auto ask = [=, this] {
            QByteArray text = textOf(*playback_.session()).toUtf8();
            askFileToSave(this, title, Tr::tr("Text (*.txt)"), file, [text] { return text; });
        };
        save->menu()->addAction(title + u'…', this, ask)->setObjectName(name);
    };
    offer("arenaSaveLog", Tr::tr("Save the log"), Tr::tr("log.txt"), [](const ArenaSession& session) {
        return QString(logLinesOf(session.bout()).join(u'\n') + u'\n');
    });
    offer("arenaSaveScript", Tr::tr("Save your orders as a script"), Tr::tr("orders.txt"),
          [](const ArenaSession& session) { return session.script(); });
    return save;
}

void PlaybackBar::refresh() {
    const arena::Bout& bout = *playback_.bout();
    replay_->setSteps(bout.steps(), playback_.session()->lastStep());
    time_->setText(timeText(bout.cast().system(), bout.time()));
}

} // namespace tensai::gui
