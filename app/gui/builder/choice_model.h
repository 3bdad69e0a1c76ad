#pragma once

#include "app/gui/builder/choice_columns.h"
#include "calc/analysis/changes.h"
#include "model/search.h"

#include <QAbstractTableModel>

#include <map>

namespace tensai::gui {

/// The choices for one field that a search finds: the best fits first, unless a column is sorted by.
class ChoiceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Ends the search and the sorting.
    void setField(const Draft& draft, BuildField field);
    void search(const QString& typed);
    void sort(int column, Qt::SortOrder order) override;

    /// Adds or removes a last column, of what each choice adds to the team's score. It starts empty.
    void showScores(bool shown);
    void setScore(const Choice& choice, double gain);
    bool isScoreColumn(int column) const { return scores_ && column == columnCount() - 1; }

    /// Every choice, those that the search finds first.
    std::vector<Choice> choicesShownFirst() const;

    const Draft& draft() const { return draft_; }
    BuildField field() const { return field_; }
    const std::vector<ChoiceColumn>& columns() const { return columns_; }

    const Choice& choiceAt(int row) const { return shown_[row]->choice; }
    ChoiceCell cellAt(int row, int column) const;
    bool isHeld(int row) const { return choiceAt(row) == choiceIn(draft_, field_); }
    Member memberAt(int row) const { return memberWith(draft_, field_, choiceAt(row)); }
    const std::vector<Change>& changesAt(int row) const;

    /// The row that Enter should choose: the best fit or, with no search, what the field holds.
    int likeliestRow() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        Choice choice;
        Relevance relevance = Relevance::Properties;
        std::optional<std::vector<Change>> changes; ///< Worked out when first in view.
    };

    ChoiceCell scoreCellOf(const Choice& choice) const;
    void showFound();
    bool isInUse(const Choice& choice) const;

    Draft draft_;
    BuildField field_{};
    std::vector<ChoiceColumn> columns_;
    std::vector<Row> rows_; ///< In the order of the sorted column.
    std::vector<Row*> shown_;
    std::optional<std::map<Choice, double>> scores_;
    bool isSorted_ = false;
    bool isSearched_ = false;
};

} // namespace tensai::gui
