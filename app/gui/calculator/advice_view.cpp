#include "app/gui/calculator/advice_view.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/explain/advice.h"
#include "model/text.h"

#include <QScrollArea>

namespace tensai::gui {
namespace {

Label* adviceLabel(const char* objectName, TextStyle style = TextStyle::Body, Tone tone = Tone::Plain) {
    Label* label = (new Label({}, style, tone))->wrapped();
    label->setObjectName(objectName);
    return label;
}

QLayout* titled(const QString& title, Label* text) {
    return column({caption(title), text}, 2);
}

} // namespace

AdviceView::AdviceView(CalculationDocument& document, const Adviser& adviser)
    : DetailView(document), adviser_(adviser),
      mixes_{{adviceLabel("myMix", TextStyle::Strong), adviceLabel("theirMix")}},
      worth_(adviceLabel("worth", TextStyle::Small, Tone::Muted)), ladder_(adviceLabel("ladder")),
      beaten_{{adviceLabel("myBeaten"), adviceLabel("theirBeaten")}} {
    QScrollArea* columns = scrolling(
        holding(row({{column({titled(Tr::tr("Your best mix"), mixes_[Side::First]),
                              titled(Tr::tr("Their best mix"), mixes_[Side::Second]), worth_, Stretch{}}),
                      1},
                     {column({titled(Tr::tr("The ladder of reads"), ladder_), Stretch{}}), 1},
                     {column({titled(Tr::tr("Never worth it for you"), beaten_[Side::First]),
                              titled(Tr::tr("Never worth it for them"), beaten_[Side::Second]), Stretch{}}),
                      1}},
                    2 * gap)));
    named(columns, "advice", Tr::tr("Best play"))->setFocusPolicy(Qt::TabFocus);
    setContent(column({columns}));
    connect(&adviser, &Adviser::changed, this, &AdviceView::invalidate);
}

void AdviceView::refresh() {
    const Advice* advice = adviser_.advice();
    if (advice == nullptr || !advice->solution.matrix) {
        showMessage(Tr::tr("Thinking…"));
        return;
    }
    const Solution& solution = advice->solution;
    const Scene& now = scene();
    for (const Side side : every<Side>) {
        mixes_[side]->setText(mixText(now.naming, now.state(), side, solution.mixes[side]));
        beaten_[side]->setText(beatenLines(*advice, side));
    }
    worth_->setText(
        fill(Tr::tr("Pick at random with these odds, and even an opponent who knows them cannot hold you "
                    "below %1 on average. That is your lead in team health, from -1 (lost) to +1 (won)."),
             valueText(solution.value)));
    QStringList rungs = ladderText(now.naming, now.state(), ladderOfReads(*solution.matrix, Side::First));
    for (qsizetype index = 0; index < rungs.size(); ++index)
        rungs[index] = fill(Tr::tr("%1. %2"), index + 1, rungs[index]);
    ladder_->setText(rungs.join('\n'));
}

QString AdviceView::beatenLines(const Advice& advice, Side side) const {
    // Commands that one and the same thing beats share a line.
    std::map<QString, QStringList> byCause;
    for (const CommandChoice& choice : scene().grid.choices(side)) {
        if (const auto* beaten = advice.beatenAt(side, choice.command))
            byCause[beatenText(scene().naming, scene().state(), side, *beaten)]
                << scene().nameOf(side, choice.command);
    }
    QStringList lines;
    for (const auto& [cause, names] : byCause)
        lines << fill(Tr::tr("• %1: %2."), names.join(", "), cause);
    return lines.isEmpty() ? Tr::tr("Everything has its use.") : lines.join('\n');
}

} // namespace tensai::gui
