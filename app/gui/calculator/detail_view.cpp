#include "app/gui/calculator/detail_view.h"

#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/rules/commands.h"
#include "model/text.h"

namespace tensai::gui {

DetailView::DetailView(CalculationDocument& document)
    : document_(document), message_((new Label({}, TextStyle::Body, Tone::Muted))->wrapped()) {
    setContentsMargins(0, gap, 0, 0);
    message_->setObjectName("detailMessage");
    message_->setAlignment(Qt::AlignCenter);
    addWidget(message_);
    connect(&document, &CalculationDocument::sheetChanged, this, &DetailView::invalidate);
    connect(&document, &CalculationDocument::choiceChanged, this, &DetailView::invalidate);
    connect(&Theme::instance(), &Theme::changed, this, &DetailView::invalidate);
}

void DetailView::setContent(QLayout* content) {
    addWidget(holding(content));
}

void DetailView::showMessage(const QString& message) {
    message_->setText(message);
}

void DetailView::invalidate() {
    forget();
    stale_ = !isVisible();
    if (stale_ || !document_.scene())
        return;
    message_->clear();
    if (isOver(scene().state()))
        showMessage(Tr::tr("The battle is over, so there is no turn to look at."));
    else if (isReplacementStep(scene().state()) && !showsReplacementSteps())
        showMessage(Tr::tr(
            "Nobody attacks until the fallen creature is replaced. Choose who comes in, and play that."));
    else
        refresh();
    setCurrentIndex(message_->text().isEmpty() ? 1 : 0);
}

void DetailView::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    if (stale_)
        invalidate();
}

} // namespace tensai::gui
