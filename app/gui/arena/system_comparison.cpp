#include "app/gui/arena/system_comparison.h"

#include "app/gui/theme/painting.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/arena/narration.h"
#include "model/text.h"

#include <QComboBox>

namespace tensai::gui {

/// A share as a bar, with a whisker for its interval and a line at one half.
class IntervalBar : public QWidget {
public:
    IntervalBar() { setFixedHeight(26); }

    void showShare(std::optional<arena::Estimate> share) {
        share_ = share;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRectF track = QRectF(rect()).adjusted(2, 4, -2, -4);
        const auto across = [&](double share) { return track.left() + share * track.width(); };
        paintBox(painter, track, colors().raised, {}, 3);
        if (share_)
            paintBox(painter, {track.topLeft(), QPointF(across(share_->value), track.bottom())},
                     mixed(colors().surface, colors().accent, 0.5), {}, 3);
        painter.setPen(QPen(colors().muted, 1, Qt::DashLine));
        painter.drawLine(QLineF(across(0.5), 0, across(0.5), height()));
        if (!share_)
            return;
        const double middle = track.center().y();
        painter.setPen(QPen(colors().text, 2));
        painter.drawLine(QLineF(across(share_->low), middle, across(share_->high), middle));
        for (const double end : {share_->low, share_->high})
            painter.drawLine(QLineF(across(end), middle - 5, across(end), middle + 5));
    }

private:
    std::optional<arena::Estimate> share_;
};

namespace {

QWidget* inColumn(QLayout* content) {
    QWidget* cell = holding(content);
    cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return cell;
}

QString remarkOn(const arena::Sample& sample) {
    QStringList remarks;
    if (sample.neverVaried())
        remarks << Tr::tr("all ended alike");
    if (sample.draws > 0)
        remarks << counted(sample.draws, Tr::tr("1 draw"), Tr::tr("%1 draws"));
    if (sample.outOfTime > 0)
        remarks << fill(Tr::tr("%1 ran out of time"), sample.outOfTime);
    return remarks.join(Tr::tr(", "));
}

} // namespace

SystemComparison::SystemComparison()
    : battles_(named(new QComboBox, "compareBattles", Tr::tr("Battles under each system"))),
      players_(named(new QComboBox, "comparePlayers", Tr::tr("How both sides play"))),
      progress_(new Label({}, TextStyle::Body, Tone::Muted)) {
    for (const int count : {100, 1000, 10'000})
        battles_->addItem(fill(Tr::tr("%1 battles each"), QLocale().toString(count)), count);
    battles_->setCurrentIndex(1);
    players_->addItem(Tr::tr("Both sides play sensibly"), static_cast<int>(PlayerKind::Easy));
    players_->addItem(Tr::tr("Both take the hardest hit"), static_cast<int>(PlayerKind::Greedy));
    players_->addItem(Tr::tr("Both play at random"), static_cast<int>(PlayerKind::Random));
    progress_->setObjectName("compareProgress");

    QBoxLayout* rows = column({row({battles_, players_, progress_, Stretch{}}), {makeRow(std::nullopt), 4}});
    for (const arena::System system : every<arena::System>)
        rows->addWidget(makeRow(system), 4);
    rows->addStretch(1);
    setLayout(rows);
    for (QComboBox* box : {battles_, players_})
        connect(box, &QComboBox::currentIndexChanged, this, &SystemComparison::start);
    connect(&job_, &Job::failed, progress_, &Label::setText);
    connect(&job_, &Job::finished, this, [this] { finished_ = true; });
}

QWidget* SystemComparison::makeRow(std::optional<arena::System> system) {
    const QString key = system ? keyOf(*system) : "tensai";
    Row& made = rowOf(system);
    made = {nullptr, new IntervalBar, new Label({}, TextStyle::Strong), new Label({}, TextStyle::Strong),
            (new Label({}, TextStyle::Small, Tone::Muted))->elided()};
    made.winRate->setObjectName(key + "WinRate");
    made.length->setObjectName(key + "Length");
    const QString about =
        system ? describe(*system) : Tr::tr("The game's own rules: both sides choose at once.");
    made.card = new Card(
        row({{inColumn(column({Stretch{}, new Label(arena::nameOf(system), TextStyle::Heading),
                               (new Label(about, TextStyle::Small, Tone::Muted))->wrapped(), Stretch{}},
                              0)),
              3},
             {inColumn(column({Stretch{}, row({caption(Tr::tr("Your side wins")), Stretch{}, made.winRate}),
                               made.bar, Stretch{}},
                              2)),
              5},
             {inColumn(column(
                  {Stretch{}, caption(Tr::tr("Mean length")), made.length, made.remark, Stretch{}}, 2)),
              2}},
            2 * wideGap));
    made.card->setMaximumHeight(150);
    return made.card;
}

void SystemComparison::compare(const arena::Matchup& matchup, std::uint64_t seed) {
    matchup_ = matchup;
    seed_ = seed;
    start();
}

void SystemComparison::showEvent(QShowEvent* /*event*/) {
    if (!finished_)
        start();
}

void SystemComparison::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
}

void SystemComparison::start() {
    finished_ = false;
    if (!matchup_ || !isVisible())
        return;
    const std::vector<std::optional<arena::System>> systems = comparableSystems(*matchup_);
    for (Row& each : rows_) {
        each.card->setVisible(
            std::ranges::any_of(systems, [&](auto system) { return &rowOf(system) == &each; }));
        each.bar->showShare(std::nullopt);
        for (Label* label : {each.winRate, each.length, each.remark})
            label->clear();
    }
    progress_->setText(Tr::tr("Playing…"));
    const auto player = static_cast<PlayerKind>(players_->currentData().toInt());
    const int wanted = battles_->currentData().toInt();
    job_.start([this, systems, wanted, matchup = *matchup_, player, seed = seed_](const Job::Run& run) {
        std::vector<arena::Sample> samples(systems.size());
        for (SimulationOptions options{50, seed, {{player, player}}};
             options.firstBattle < wanted && !run.stop().stop_requested();) {
            for (std::size_t index = 0; index < systems.size(); ++index) {
                samples[index] += playBatch(matchup, systems[index], options, run.stop());
                run.post(
                    [this, system = systems[index], sample = samples[index]] { showSample(system, sample); });
            }
            const std::int64_t played = options.firstBattle += options.battles;
            run.post([this, played, wanted] {
                progress_->setText(played < wanted
                                       ? fill(Tr::tr("Played %1 of %2…"), played, wanted)
                                       : Tr::tr("Done. Brackets and whiskers are 95% confidence intervals."));
            });
        }
    });
}

void SystemComparison::showSample(std::optional<arena::System> system, const arena::Sample& sample) {
    const Row& shown = rowOf(system);
    shown.bar->showShare(sample.winRate());
    shown.winRate->setText(winRateText(sample));
    shown.length->setText(lengthText(sample, system));
    shown.remark->setText(remarkOn(sample));
}

} // namespace tensai::gui
