#include "app/gui/calculator/read_view.h"

#include "app/gui/calculator/gauge.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/explain/advice.h"
#include "model/text.h"

#include <QGridLayout>
#include <QScrollArea>

namespace tensai::gui {
namespace {

constexpr int fullWeight = 100;
constexpr int gaugeColumns = 2;

} // namespace

ReadView::ReadView(CalculationDocument& document, const Adviser& adviser)
    : DetailView(document), adviser_(adviser), gaugeGrid_(new QGridLayout),
      odds_((new Label({}, TextStyle::Body, Tone::Muted))->wrapped()),
      reply_((new Label({}, TextStyle::Heading))->wrapped()), stakes_((new Label)->wrapped()) {
    odds_->setObjectName("readOdds");
    reply_->setObjectName("readReply");
    stakes_->setObjectName("readStakes");
    gaugeGrid_->setHorizontalSpacing(wideGap);
    gaugeGrid_->setVerticalSpacing(2);
    QPushButton* chosen = button("readChosen", Tr::tr("The chosen column"));
    QPushButton* even = button("readEven", Tr::tr("All alike"));
    setContent(row({{column({row({caption(Tr::tr("How likely do you think each of their picks is?")),
                                  Stretch{}, chosen, even}),
                             scrolling(holding(column({gaugeGrid_, Stretch{}})))},
                            tightGap),
                     2},
                    {scrolling(holding(column({odds_, reply_, stakes_, Stretch{}}))), 1}},
                   2 * gap));
    connect(chosen, &QPushButton::clicked, this, [this] { setWeights(std::nullopt); });
    connect(even, &QPushButton::clicked, this, [this] {
        const auto share = fullWeight / std::ssize(listed_);
        Mix alike;
        for (const Command command : listed_)
            alike[command] = static_cast<double>(share);
        setWeights(alike);
    });
    connect(&adviser, &Adviser::changed, this, &ReadView::invalidate);
}

void ReadView::refresh() {
    const Member& opponent = document().sheet().party(Side::Second).onField().member;
    if (std::exchange(readOf_, opponent) != opponent)
        ownWeights_.reset();
    listed_.clear();
    for (const CommandChoice& choice : scene().grid.choices(Side::Second)) {
        if (!choice.hindrance)
            listed_.push_back(choice.command);
    }
    showWeights();
    showReply(weights());
}

void ReadView::showWeights() {
    while (gauges_.size() < listed_.size()) {
        const auto index = static_cast<int>(gauges_.size());
        Gauge* gauge = gauges_.emplace_back(
            new Gauge(fill(QStringLiteral("read%1"), index + 1), 9 * fontMetrics().height()));
        gaugeGrid_->addWidget(gauge, index / gaugeColumns, index % gaugeColumns);
        connect(gauge, &Gauge::edited, this, [this, index](int weight) {
            Mix edited = weights();
            edited[listed_[index]] = weight;
            setWeights(edited);
        });
    }
    const Mix shown = weights();
    for (std::size_t index = 0; index < gauges_.size(); ++index) {
        gauges_[index]->setVisible(index < listed_.size());
        if (index < listed_.size()) {
            const QString name = scene().nameOf(Side::Second, listed_[index]);
            gauges_[index]->setTitle(name, fill(Tr::tr("How likely %1 is"), name));
            gauges_[index]->setAmount(static_cast<int>(shown[listed_[index]]), fullWeight);
        }
    }
}

void ReadView::showReply(const Mix& weights) {
    const Advice* advice = adviser_.advice();
    const Scene& now = scene();
    reply_->clear();
    stakes_->clear();
    if (weights.commands().empty()) {
        odds_->setText(Tr::tr("Give at least one of their picks some weight."));
        return;
    }
    const Mix odds = weights.normalised();
    odds_->setText(fill(Tr::tr("You expect %1."), mixText(now.naming, now.state(), Side::Second, odds)));
    if (advice == nullptr || !advice->solution.matrix) {
        stakes_->setText(Tr::tr("Thinking…"));
        return;
    }
    const Read read =
        actOnRead(*advice->solution.matrix, Side::First, advice->solution.mixes[Side::First], odds);
    reply_->setText(fill(Tr::tr("Your best reply: %1"), now.nameOf(Side::First, read.reply)));
    stakes_->setText(readText(now.naming, now.state(), read));
}

void ReadView::setWeights(const std::optional<Mix>& weights) {
    ownWeights_ = weights;
    invalidate();
}

Mix ReadView::weights() const {
    Mix weights;
    if (!ownWeights_)
        weights[document().cell()->commands[Side::Second]] = fullWeight;
    for (const Command command : listed_) {
        if (ownWeights_)
            weights[command] = (*ownWeights_)[command];
    }
    return weights;
}

} // namespace tensai::gui
