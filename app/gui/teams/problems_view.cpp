#include "app/gui/teams/problems_view.h"

#include "app/gui/builder/team_rows.h"
#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/prose.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

class ProblemButton : public QAbstractButton {
public:
    explicit ProblemButton(const TeamProblem& problem)
        : look_(problem.severity == Severity::Hint ? Standing{{}, "lightbulb", Tone::Accent}
                                                   : standingOf(problem.severity)),
          sentence_{{{problem.sentence, TextStyle::Small}}} {
        setText(plainButtonText(problem.sentence));
        setAccessibleName(problem.sentence);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    int heightForWidth(int width) const override {
        return layOutProse(sentence_, width - indent - margin) + 2 * margin;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintBox(painter, rect(), colors().tint(look_.tone, underMouse() ? 0.9 : 0.5));
        if (hasFocus())
            paintFocusRing(painter, rect());
        glyph(look_.glyph, look_.tone).paint(&painter, margin, margin + 1, 12, 12);
        layOutProse(sentence_, width() - indent - margin, &painter, {indent, margin});
    }

private:
    static constexpr int margin = 6;
    static constexpr int indent = 24;

    Standing look_;
    std::vector<Paragraph> sentence_;
};

} // namespace

ProblemsView::ProblemsView() {
    setLayout(column({}, tightGap));
    layout()->setContentsMargins(0, 0, 0, tightGap);
}

void ProblemsView::setProblems(const std::vector<TeamProblem>& problems) {
    problems_ = problems;
    showsAll_ = showsAll_ && !problems.empty();
    setVisible(!problems.empty());
    showProblems();
}

void ProblemsView::showProblems() {
    constexpr qsizetype few = 3;
    clearLayout(*layout());
    const qsizetype shown = showsAll_ || std::ssize(problems_) <= few + 1 ? std::ssize(problems_) : few;
    for (qsizetype index = 0; index < shown; ++index) {
        auto* sentence = new ProblemButton(problems_[index]);
        sentence->setObjectName("problem" + asText(index + 1));
        connect(sentence, &QAbstractButton::clicked, this,
                [this, member = problems_[index].member] { emit chosen(member); });
        layout()->addWidget(sentence);
    }
    if (shown == std::ssize(problems_))
        return;
    QPushButton* more = button("moreProblems", fill(Tr::tr("Show %1 more"), std::ssize(problems_) - shown));
    connect(more, &QPushButton::clicked, this, [this] {
        showsAll_ = true;
        showProblems();
    });
    layout()->addWidget(more);
}

} // namespace tensai::gui
