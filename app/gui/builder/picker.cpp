#include "app/gui/builder/picker.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/builder/choice_table.h"
#include "app/gui/builder/score_column.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/layouts.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace tensai::gui {
namespace {

QString promptFor(const Draft& draft, BuildField field) {
    switch (field) {
    case BuildField::Creature:
        if (draft.members.empty())
            return Tr::tr("Choose your first creature");
        return draft.member() != nullptr ? Tr::tr("Choose a creature") : Tr::tr("Add a creature");
    case BuildField::Sign: return Tr::tr("Choose a sign");
    case BuildField::InnerSign: return Tr::tr("Choose an inner sign");
    case BuildField::Weapon: return Tr::tr("Choose a weapon");
    case BuildField::Trinket: return Tr::tr("Choose a trinket");
    default: return fill(Tr::tr("Choose %1"), titleOf(field).toLower());
    }
}

QString searchExampleFor(BuildField field) {
    switch (field) {
    case BuildField::Sign: return Tr::tr("Type a name, or a stat to raise: “speed”");
    case BuildField::InnerSign: return Tr::tr("Type an element or an essence");
    case BuildField::Trinket: return Tr::tr("Type a name or a property: “fire”, “heals”");
    default: return Tr::tr("Type a name or a property: “fire aerial”, “poison”, “priority”");
    }
}

Paragraph titleRunsOf(const Draft& draft, const Choice& choice) {
    Paragraph runs{{nameOf(choice), TextStyle::Strong}};
    const auto note = [&](const QString& text, Tone tone) {
        runs.push_back({"   " + text, TextStyle::Small, tone});
    };
    if (isSignatureMove(draft, choice))
        note(Tr::tr("★ Signature move"), Tone::Accent);
    if (const Entry* entry = entryOf(choice); entry != nullptr && entry->origin)
        note(labelOf(*entry->origin), Tone::Muted);
    return runs;
}

} // namespace

Picker::Picker()
    : heading_(named(new Prose, "pickerHeading", Tr::tr("What is being chosen"))),
      search_(searchBox("pickerSearch", Tr::tr("Search the choices"))),
      table_(named(new ChoiceTable(model_, *search_), "pickerTable", Tr::tr("Choices"))),
      scores_(new ScoreColumn(model_)),
      details_(named(new Prose, "pickerDetails", Tr::tr("About the highlighted choice"))),
      detailsArea_(scrolling(details_)) {
    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    setLayout(
        column({heading_, row({{search_, 1}, scores_}), {table_, 1}, rule, detailsArea_}, tightGap + 2));
    setFocusProxy(search_);
    table_->setEmptyText(Tr::tr("Nothing here fits that search. Esc clears it."));

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& typed) {
        model_.search(typed);
        highlightLikeliest();
    });
    connect(scores_, &ScoreColumn::restarted, this, [this] {
        showHeading();
        highlightLikeliest();
    });
    connect(scores_, &ScoreColumn::finished, table_, &ChoiceTable::sortAgainByScore);
    connect(table_, &ChoiceTable::sorted, this, [this] {
        table_->setCurrentIndex(model_.index(0, 0));
        table_->scrollToTop();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { describeRow(current.row()); });
    connect(table_, &PickList::picked, this,
            [this](const QModelIndex& index) { emit picked(model_.memberAt(index.row())); });
}

void Picker::setField(const Draft& draft, BuildField field) {
    model_.setField(draft, field);
    table_->resetColumns();
    scores_->restart();
    showHeading();
    search_->setPlaceholderText(searchExampleFor(field));
    search_->clear();
    highlightLikeliest();
}

void Picker::setOpposition(std::function<Opposition()> opposition) {
    scores_->setOpposition(std::move(opposition));
}

void Picker::showHeading() {
    const TextRun purpose{purposeOf(field()), TextStyle::Small, Tone::Muted};
    const TextRun basis{scores_->basis(), TextStyle::Small, Tone::Accent};
    heading_->setParagraphs({{{promptFor(model_.draft(), field()), TextStyle::Heading}},
                             {basis.text.isEmpty() ? purpose : basis}});
}

void Picker::startSearch(const QString& typed) {
    search_->setFocus();
    search_->setText(typed);
}

void Picker::highlightLikeliest() {
    const QModelIndex likeliest = model_.index(model_.likeliestRow(), 0);
    table_->setCurrentIndex(likeliest);
    table_->scrollTo(likeliest, QAbstractItemView::PositionAtCenter);
    if (!likeliest.isValid())
        describeRow(-1);
}

void Picker::describeRow(int row) {
    if (row < 0) {
        details_->setParagraphs({});
        emit highlighted(std::nullopt);
        return;
    }
    const Choice& choice = model_.choiceAt(row);
    const Entry* entry = entryOf(choice);
    // An inner sign's stats do not count.
    const bool describes = entry != nullptr && model_.field() != BuildField::InnerSign;
    details_->setParagraphs(
        {titleRunsOf(model_.draft(), choice),
         {{describes ? descriptionOf(model_.draft(), choice) : QString(), TextStyle::Small}},
         runsOf(model_.changesAt(row), Wording::Full),
         {{entry != nullptr ? entry->description : QString(), TextStyle::Small, Tone::Muted}}});
    emit highlighted(model_.memberAt(row));
}

void Picker::leaveEvent(QEvent* /*event*/) {
    // What the pointer last passed over is not what the user means to choose.
    table_->setCurrentIndex(model_.index(model_.likeliestRow(), 0));
}

void Picker::resizeEvent(QResizeEvent* /*event*/) {
    detailsArea_->setFixedHeight(std::clamp(height() / 5, 100, 130));
    if (!underMouse())
        table_->scrollTo(table_->currentIndex());
}

void Picker::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel) && !search_->text().isEmpty())
        search_->clear();
    else
        QWidget::keyPressEvent(event);
}

} // namespace tensai::gui
