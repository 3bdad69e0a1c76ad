#include "app/gui/widgets/card_columns.h"

#include "app/gui/widgets/card.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"

namespace tensai::gui {
namespace {

constexpr int narrowestColumn = 390;
constexpr int mostColumns = 3;

} // namespace

QWidget* titledCard(const QString& title, QLayout* content) {
    auto* card = new Card(column({(new Label(title, TextStyle::Heading))->elided(), content}));
    card->setAccessibleName(title);
    return card;
}

CardColumns::CardColumns() : columns_(row({})) {
    setLayout(columns_);
    columns_->setSizeConstraint(QLayout::SetNoConstraint);
}

void CardColumns::setCards(const QList<QWidget*>& cards) {
    clearLayout(*columns_);
    cards_ = cards;
    deal();
    // A layout would show them only later, after an empty frame.
    for (QWidget* card : cards)
        card->show();
}

// However wide its columns are now, it can do with one.
QSize CardColumns::minimumSizeHint() const {
    return {0, QWidget::minimumSizeHint().height()};
}

void CardColumns::resizeEvent(QResizeEvent* /*event*/) {
    if (columnsThatFit() != columns_->count())
        deal();
}

int CardColumns::columnsThatFit() const {
    return std::clamp(width() / narrowestColumn, 1, mostColumns);
}

void CardColumns::deal() {
    while (const QLayoutItem* emptied = columns_->takeAt(0))
        delete emptied;
    const int count = columnsThatFit();
    std::vector<QBoxLayout*> stacks;
    for (int index = 0; index < count; ++index)
        columns_->addLayout(stacks.emplace_back(column({Stretch{}})), 1);

    std::vector<int> heights(count);
    for (QWidget* card : std::as_const(cards_)) {
        const auto shortest = std::ranges::min_element(heights) - heights.begin();
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        stacks[shortest]->insertWidget(stacks[shortest]->count() - 1, card);
        heights[shortest] += card->hasHeightForWidth()
                                 ? card->heightForWidth(std::max(narrowestColumn, width() / count))
                                 : card->sizeHint().height();
    }
}

} // namespace tensai::gui
