#include "app/gui/calculator/story_tree.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "model/text.h"

#include <QHeaderView>
#include <QScrollBar>

namespace tensai::gui {
namespace {

constexpr int likenessRole = Qt::UserRole;

int likenessOf(const Step& step) {
    return static_cast<int>(indexOf(step.kind) * enumSize<Side> + indexOf(step.side));
}

/// "83 × 200% × 110% = 182", leaving out the factors that change nothing.
QString workingOf(const Step& step) {
    QStringList terms;
    std::optional<int> figure;
    for (const Detail& detail : step.details) {
        if (!figure && detail.factor.isEmpty())
            terms << QString::number(detail.result.value_or(0));
        else if (detail.result != figure && !detail.factor.isEmpty())
            terms << detail.factor;
        figure = detail.result;
    }
    return terms.size() < 2 ? QString() : fill(Tr::tr("%1 = %2"), terms.join(' '), *figure);
}

QTreeWidgetItem* lineFor(const QString& text, const QString& figures, Tone tone) {
    auto* item = new QTreeWidgetItem({text, figures});
    item->setToolTip(0, plainTooltip(text));
    item->setForeground(0, colors().of(tone));
    item->setForeground(1, colors().muted);
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

void addDetail(QTreeWidgetItem& parent, const Detail& detail) {
    const QString figures = detailText({.factor = detail.factor, .result = detail.result}).trimmed();
    QTreeWidgetItem* item =
        lineFor(detailText({.text = detail.text, .source = detail.source}), figures, Tone::Muted);
    parent.addChild(item);
    if (std::ranges::any_of(detail.parts, [](const Detail& part) { return part.result.has_value(); })) {
        for (const Detail& part : detail.parts)
            addDetail(*item, part);
    } else if (!detail.parts.empty()) {
        QStringList parts;
        for (const Detail& part : detail.parts)
            parts << detailText(part);
        item->setText(0, fill(Tr::tr("%1: %2"), item->text(0), parts.join(", ")));
        item->setToolTip(0, plainTooltip(item->text(0)));
    }
}

Tone toneOf(const Step& step) {
    switch (step.kind) {
    case StepKind::Knockout: return step.side == Side::First ? Tone::Bad : Tone::Good;
    case StepKind::Order:
    case StepKind::Upkeep: return Tone::Muted;
    default: return Tone::Plain;
    }
}

} // namespace

StoryTree::StoryTree() {
    named(this, "story", Tr::tr("The chosen turn, step by step"));
    setColumnCount(2);
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(16);
    setExpandsOnDoubleClick(false);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto note = [this](const QTreeWidgetItem* item) {
        if (item->parent() == nullptr)
            opened_[item->data(0, likenessRole).toInt()] = item->isExpanded();
    };
    connect(this, &QTreeWidget::itemExpanded, this, note);
    connect(this, &QTreeWidget::itemCollapsed, this, note);
    connect(this, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
}

void StoryTree::tell(const std::vector<Step>& steps) {
    constexpr int linesForOpenFigures = 20;
    const QSignalBlocker silence(this);
    const bool roomy = height() >= linesForOpenFigures * fontMetrics().height();
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const Step& step : steps) {
        const QString aside = step.source ? step.source->name : QString();
        QTreeWidgetItem* item = lineFor(
            step.text, step.kind == StepKind::Damage && !step.source ? workingOf(step) : aside, toneOf(step));
        item->setData(0, likenessRole, likenessOf(step));
        if (step.kind == StepKind::Command || step.kind == StepKind::Knockout)
            item->setFont(0, fontOf(TextStyle::Strong));
        for (const Detail& detail : step.details)
            addDetail(*item, detail);
        addTopLevelItem(item);
        for (int child = 0; child < item->childCount(); ++child)
            item->child(child)->setExpanded(true);
        const auto chosen = opened_.find(likenessOf(step));
        item->setExpanded(chosen != opened_.end() ? chosen->second : roomy && step.kind == StepKind::Damage);
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

} // namespace tensai::gui
