#include "app/gui/arena/arena_page.h"

#include "app/gui/arena/duel_view.h"
#include "app/gui/arena/field_view.h"
#include "app/gui/arena/matchup_bar.h"
#include "app/gui/arena/playback_bar.h"
#include "app/gui/arena/system_comparison.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/arena/narration.h"
#include "model/text.h"

#include <QAbstractSpinBox>
#include <QStackedWidget>
#include <QTabBar>

namespace tensai::gui {
namespace {

using arena::System;

QString nextThingToDo(const Playback& playback) {
    const arena::Bout& bout = *playback.bout();
    const System system = bout.cast().system();
    if (bout.isOver())
        return Tr::tr("Drag the timeline to look back, or give other orders from any moment.");
    if (playback.isPlaying())
        return isOnField(system) ? Tr::tr("Space pauses, and so does giving an order.")
                                 : Tr::tr("Space pauses.");
    if (!isOnField(system) && bout.steps() == 0)
        return Tr::tr(
            "Press Watch to see the computer play both sides, or Play to choose your side's moves.");
    if (isOnField(system))
        return playback.waitsForOrder()
                   ? Tr::tr("Click an enemy (A to F) to attack it, or the ground to walk; Shift adds on. "
                            "Space goes "
                            "on, and units without an order fight on their own.")
                   : Tr::tr("Paused. Click one of yours (1 to 6) to change its order. Space goes on.");
    if (!bout.needsOrder())
        return Tr::tr("Paused. Space goes on.");
    return system == System::Queue ? Tr::tr("Your turn: choose a move (1 to 5).")
                                   : Tr::tr("Choose the move (1 to 5) whose effects your attacks carry. You "
                                            "can change it at any time.");
}

} // namespace

ArenaPage::ArenaPage(const Context& context)
    : context_(context), playback_(new Playback(this)),
      tabs_(named(new QTabBar, "arenaSystems", Tr::tr("Battle system"))), matchup_(new MatchupBar(context)),
      about_((new Label({}, TextStyle::Small, Tone::Muted))->wrapped()),
      hint_((new Label({}, TextStyle::Strong))->elided()), views_(new QStackedWidget),
      duel_(new DuelView(*playback_)), field_(new FieldView(*playback_)), comparison_(new SystemComparison),
      obstacle_((new Label({}, TextStyle::Heading, Tone::Warning))->wrapped()),
      controls_(new PlaybackBar(*playback_)) {
    for (const System each : every<System>)
        tabs_->addTab(labelOf(each));
    tabs_->addTab(Tr::tr("Compare all"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    hint_->setObjectName("arenaHint");
    about_->setObjectName("arenaAbout");
    about_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    about_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    obstacle_->setObjectName("arenaObstacle");
    obstacle_->setAlignment(Qt::AlignCenter);
    for (QWidget* view : std::initializer_list<QWidget*>{duel_, field_, comparison_, obstacle_})
        views_->addWidget(view);

    QPushButton* watch = primaryButton("arenaWatch", Tr::tr("Watch"), "eye");
    QPushButton* play = button("arenaPlay", Tr::tr("Play"), "joystick");
    watch->setToolTip(Tr::tr("Start over, with the computer playing both sides"));
    play->setToolTip(Tr::tr("Start over, with you giving your side's orders"));
    starters_ = holding(row({watch, play}));
    setLayout(column({row({tabs_, {about_, 1}}, 2 * wideGap),
                      row({matchup_, Stretch{}, starters_}),
                      hint_,
                      {views_, 1},
                      controls_},
                     tightGap + 2));

    connect(watch, &QPushButton::clicked, this, [this] { start(Playback::Role::Spectator); });
    connect(play, &QPushButton::clicked, this, [this] { start(Playback::Role::Player); });
    connect(tabs_, &QTabBar::currentChanged, this, &ArenaPage::showSystem);
    connect(matchup_, &MatchupBar::changed, this, [this] { load(); });
    connect(matchup_, &MatchupBar::stageNeedsField, this,
            [this] { tabs_->setCurrentIndex(static_cast<int>(System::Threat)); });
    connect(playback_, &Playback::changed, this, &ArenaPage::showHint);
    connect(playback_, &Playback::changed, this, &ArenaPage::awardPrize);
    connect(playback_, &Playback::playingChanged, this, &ArenaPage::showHint);
    connect(playback_, &Playback::refused, this, [this](const QString& why) {
        hint_->setText(why);
        hint_->setTone(Tone::Bad);
    });
    showSystem();
}

bool ArenaPage::takeText(const QString& text) {
    if (!QStringView(text).trimmed().startsWith(u'{') || !text.contains("\"enemies\""))
        return false;
    matchup_->useStageFile(text.toUtf8());
    return true;
}

void ArenaPage::hideEvent(QHideEvent* /*event*/) {
    playback_->halt();
}

std::optional<System> ArenaPage::system() const {
    const auto tab = static_cast<std::size_t>(tabs_->currentIndex());
    return tab < enumSize<System> ? std::optional(static_cast<System>(tab)) : std::nullopt;
}

void ArenaPage::showSystem() {
    matchup_->setSystem(system());
    load();
}

void ArenaPage::load(Playback::Role role) {
    about_->setText(system() ? describe(*system())
                             : Tr::tr("The same two sides under each system, over many seeds."));
    try {
        const arena::Matchup matchup = matchup_->matchup();
        if (system()) {
            playback_->load(matchup, matchup_->seed(), role);
            views_->setCurrentWidget(isOnField(*system()) ? field_ : duel_);
        } else {
            playback_->unload();
            comparison_->compare(matchup, matchup_->seed());
            views_->setCurrentWidget(comparison_);
        }
        if (system() && matchup.stage && !matchup.stage->description.isEmpty())
            about_->setText(matchup.stage->description);
    } catch (const Error& error) {
        playback_->unload();
        obstacle_->setText(error.message());
        views_->setCurrentWidget(obstacle_);
    }
    about_->setToolTip(plainTooltip(about_->text()));
    for (QWidget* part : std::initializer_list<QWidget*>{starters_, hint_, controls_})
        part->setVisible(playback_->bout() != nullptr);
    // The hint speaks of keys, so they must work, unless they are being used on the tabs or the seed.
    if (!tabs_->hasFocus() && qobject_cast<QAbstractSpinBox*>(window()->focusWidget()) == nullptr)
        views_->currentWidget()->setFocus();
}

void ArenaPage::start(Playback::Role role) {
    load(role);
    views_->currentWidget()->setFocus();
    playback_->setPlaying(!playback_->waitsForOrder());
}

void ArenaPage::showHint() {
    if (playback_->bout() == nullptr)
        return;
    hint_->setText(nextThingToDo(*playback_));
    hint_->setTone(playback_->waitsForOrder() && !playback_->isPlaying() ? Tone::Accent : Tone::Muted);
}

void ArenaPage::awardPrize() {
    const arena::Bout& bout = *playback_->bout();
    if (bout.verdict() != Verdict::FirstWins || !bout.cast().matchup().stage)
        return;
    matchup_->markWon(*bout.cast().matchup().stage);
}

} // namespace tensai::gui
