#include "app/gui/calculator/story_tree.h"

#include "app/gui/theme/painting.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "model/text.h"

#include <QHeaderView>
#include <QScrollBar>

namespace tensai::gui {
namespace {

constexpr int likenessRole = Qt::UserRole;
constexpr int toneRole = Qt::UserRole + 1;
constexpr int styleRole = Qt::UserRole + 2;

class StoryDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QString text = index.data().toString();
        const auto style = static_cast<TextStyle>(index.data(styleRole).toInt());
        paintText(*painter, option.rect.adjusted(3, 0, -3, 0), text, style,
                  static_cast<Tone>(index.data(toneRole).toInt()),
                  index.column() > 0 ? Qt::AlignRight : Qt::AlignLeft);
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintBox(*painter, option.rect, {}, colors().accent, 3);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 1};
    }
};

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

QTreeWidgetItem* addLine(QTreeWidgetItem& parent, const QString& text, const QString& figures, Tone tone) {
    auto* item = new QTreeWidgetItem(&parent, {text, figures});
    item->setToolTip(0, plainTooltip(text));
    item->setToolTip(1, plainTooltip(figures));
    item->setData(0, toneRole, static_cast<int>(tone));
    item->setData(1, toneRole, static_cast<int>(Tone::Muted));
    item->setFirstColumnSpanned(figures.isEmpty());
    return item;
}

void addDetail(QTreeWidgetItem& parent, const Detail& detail) {
    const bool isStat = !detail.parts.empty() && !detail.parts.front().result;
    if (isStat) {
        QStringList parts;
        for (const Detail& part : detail.parts)
            parts << detailText(part);
        addLine(parent, fill(Tr::tr("%1: %2"), detailText(detail), parts.join(", ")), {}, Tone::Muted);
        return;
    }
    const QString figures = detailText({.factor = detail.factor, .result = detail.result}).trimmed();
    QTreeWidgetItem* item =
        addLine(parent, detailText({.text = detail.text, .source = detail.source}), figures, Tone::Muted);
    for (const Detail& part : detail.parts)
        addDetail(*item, part);
    item->setExpanded(true);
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
    setItemDelegate(new StoryDelegate(this));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(16);
    setExpandsOnDoubleClick(false);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(
        1, fontMetrics().horizontalAdvance(QStringLiteral("000 × 000% × 000% × 000% = 000")));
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
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const Step& step : steps) {
        const QString aside = step.source                     ? step.source->name
                              : step.kind == StepKind::Damage ? workingOf(step)
                                                              : QString();
        QTreeWidgetItem* item = addLine(*invisibleRootItem(), step.text, aside, toneOf(step));
        item->setData(0, likenessRole, likenessOf(step));
        if (step.kind == StepKind::Command || step.kind == StepKind::Knockout)
            item->setData(0, styleRole, static_cast<int>(TextStyle::Strong));
        for (const Detail& detail : step.details)
            addDetail(*item, detail);
    }
    openSteps();
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void StoryTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    openSteps();
}

void StoryTree::openSteps() {
    constexpr int linesForOpenFigures = 19;
    const QSignalBlocker silence(this);
    const bool roomy = height() >= linesForOpenFigures * fontMetrics().height();
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = topLevelItem(index);
        const int likeness = item->data(0, likenessRole).toInt();
        const bool isDamage = likeness / enumSize<Side> == indexOf(StepKind::Damage);
        item->setExpanded(opened_.contains(likeness) ? opened_.at(likeness) : roomy && isDamage);
    }
}

} // namespace tensai::gui
