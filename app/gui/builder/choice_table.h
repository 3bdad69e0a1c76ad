#pragma once

#include "app/gui/builder/choice_model.h"
#include "app/gui/builder/pick_list.h"
#include "app/gui/widgets/prose.h"

namespace tensai::gui {

/// A picker's rows: the columns on one line, and under them what the choice would change.
class ChoiceTable : public PickList {
    Q_OBJECT

public:
    ChoiceTable(ChoiceModel& model, QLineEdit& search);

    /// After the model has been given another field.
    void resetColumns();

    /// After the scores have all arrived.
    void sortAgainByScore();

signals:
    void sorted();

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void resizeEvent(QResizeEvent* event) override;
    bool takeKey(QKeyEvent& key) override;

private:
    void fitColumns();
    void sortBy(int column);
    Paragraph remarkOn(int row) const;

    ChoiceModel& model_;
    int sortedColumn_ = -1;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

} // namespace tensai::gui
