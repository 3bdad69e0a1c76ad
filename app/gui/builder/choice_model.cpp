#include "app/gui/builder/choice_model.h"

#include "app/core/analysis_text.h"
#include "app/gui/builder/choice_look.h"
#include "app/gui/widgets/label.h"

namespace tensai::gui {
namespace {

Relevance relevanceOf(TextSearch& search, const Draft& draft, const Choice& choice) {
    if (const Technique* technique = techniqueOf(choice))
        return search.relevanceOf(*technique, draft.member()->build);
    return std::visit(
        [&]<class Held>(Held held) {
            if constexpr (std::is_pointer_v<Held>)
                return search.relevanceOf(*held);
            return search.relevanceOfName(nameOf(choice));
        },
        choice);
}

} // namespace

void ChoiceModel::setField(const Draft& draft, BuildField field) {
    beginResetModel();
    draft_ = draft;
    field_ = field;
    columns_ = columnsFor(field);
    scores_.reset();
    isSorted_ = isSearched_ = false;
    rows_.clear();
    std::ranges::transform(choicesFor(draft_, field), std::back_inserter(rows_),
                           [](const Choice& choice) { return Row{choice}; });
    showFound();
    endResetModel();
}

void ChoiceModel::search(const QString& typed) {
    beginResetModel();
    TextSearch search(*draft_.pack, typed);
    isSearched_ = !search.isEmpty();
    for (Row& row : rows_)
        row.relevance = relevanceOf(search, draft_, row.choice);
    showFound();
    endResetModel();
}

void ChoiceModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    std::vector<std::pair<std::pair<int, QString>, Row>> keyed;
    const auto first = std::ranges::find_if(rows_, [](const Row& row) { return entryOf(row.choice); });
    for (Row& row : std::span(first, rows_.end())) {
        const ChoiceCell cell = columns_[column].cell(draft_, row.choice);
        keyed.emplace_back(std::pair(cell.number, cell.text.toCaseFolded()), std::move(row));
    }
    std::ranges::stable_sort(keyed, [order](const auto& one, const auto& other) {
        return order == Qt::AscendingOrder ? one.first < other.first : other.first < one.first;
    });
    std::ranges::transform(keyed, first, [](auto& sorted) { return std::move(sorted.second); });
    isSorted_ = true;
    showFound();
    endResetModel();
}

void ChoiceModel::showScores(bool shown) {
    beginResetModel();
    columns_ = columnsFor(field_);
    scores_.reset();
    if (shown) {
        scores_.emplace();
        columns_.push_back(
            {Tr::tr("Score"), Tr::tr("What it would add to the team’s score"), ChoiceColumn::Kind::Figures,
             46, [this](const Draft& /*draft*/, const Choice& choice) { return scoreCellOf(choice); }});
    }
    endResetModel();
}

void ChoiceModel::setScore(const Choice& choice, double gain) {
    (*scores_)[choice] = gain;
    const auto row = std::ranges::find(shown_, choice, &Row::choice);
    if (row == shown_.end())
        return;
    // Only its own cell, since a view goes through every cell that it is told of.
    const QModelIndex cell = index(static_cast<int>(row - shown_.begin()), columnCount() - 1);
    emit dataChanged(cell, cell);
}

ChoiceCell ChoiceModel::scoreCellOf(const Choice& choice) const {
    const auto found = scores_->find(choice);
    if (found == scores_->end())
        return {"…", {}, std::numeric_limits<int>::min(), Tone::Muted};
    const double gain = found->second;
    return {gainText(gain), {}, qRound(gain * 1e6), toneOfGain(qRound(gain * 10))};
}

std::vector<Choice> ChoiceModel::choicesShownFirst() const {
    std::vector<Choice> choices;
    choices.reserve(rows_.size());
    for (const Row* row : shown_)
        choices.push_back(row->choice);
    for (const Row& row : rows_) {
        if (row.relevance == Relevance::None)
            choices.push_back(row.choice);
    }
    return choices;
}

void ChoiceModel::showFound() {
    shown_.clear();
    for (Row& row : rows_) {
        if (row.relevance != Relevance::None)
            shown_.push_back(&row);
    }
    if (!isSorted_)
        std::ranges::stable_sort(shown_, {}, &Row::relevance);
}

ChoiceCell ChoiceModel::cellAt(int row, int column) const {
    const Choice& choice = choiceAt(row);
    return column == 0 || isScoreColumn(column) || entryOf(choice) != nullptr
               ? columns_[column].cell(draft_, choice)
               : ChoiceCell{};
}

const std::vector<Change>& ChoiceModel::changesAt(int row) const {
    auto& changes = shown_[row]->changes;
    if (!changes)
        changes = changesWith(draft_, memberAt(row));
    return *changes;
}

bool ChoiceModel::isInUse(const Choice& choice) const {
    if (const auto* creature = std::get_if<const Creature*>(&choice))
        return std::ranges::count(draft_.members, (*creature)->id, &Member::creature) > 0;
    const auto* move = std::get_if<const Move*>(&choice);
    return move != nullptr ? std::ranges::count(draft_.member()->build.moves, (*move)->id) > 0
                           : entryOf(choice) == nullptr;
}

int ChoiceModel::likeliestRow() const {
    const Choice held = choiceIn(draft_, field_);
    // Something that is still missing is best met by what is not in use yet.
    const bool isMissing = entryOf(held) == nullptr && isRequired(field_);
    const auto unlikelihood = [&](const Row* row) {
        if (isSearched_)
            return static_cast<int>(row->relevance);
        return static_cast<int>(isMissing ? isInUse(row->choice) : row->choice != held);
    };
    return static_cast<int>(std::ranges::min_element(shown_, {}, unlikelihood) - shown_.begin());
}

int ChoiceModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int ChoiceModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant ChoiceModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole: return cellAt(index.row(), index.column()).text;
    case Qt::AccessibleDescriptionRole: return plainTextOf(runsOf(changesAt(index.row()), Wording::Full));
    default: return {};
    }
}

QVariant ChoiceModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (section < 0 || section >= columnCount())
        return {};
    switch (role) {
    case Qt::DisplayRole: return columns_[section].title;
    case Qt::ToolTipRole: return plainTooltip(columns_[section].meaning);
    default: return {};
    }
}

} // namespace tensai::gui
