#pragma once

#include "app/gui/theme/colors.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QListView>

#include <functional>

namespace tensai::gui {

/// An icon, a title with a word beside it, a line of detail, and something at the far end.
struct ListRow {
    QIcon icon;
    QString title;
    QString tag;
    Tone tagTone = Tone::Accent;
    QString detail;
    QList<QIcon> badges;
    QString figure;
};

/// Makes each row only when it is drawn, so that a long list costs no more than a short one.
class RowModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Maker = std::function<ListRow(int row)>;

    /// Becomes the view's model, and draws its rows.
    explicit RowModel(QAbstractItemView& view);

    /// `maker` must own whatever it reads.
    void setRows(qsizetype count, Maker maker);
    ListRow rowAt(const QModelIndex& index) const { return maker_(index.row()); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count_; }
    QVariant data(const QModelIndex& index, int role) const override;

    static int rowHeight();

private:
    int count_ = 0;
    Maker maker_;
};

class RowList : public QListView {
    Q_OBJECT

public:
    RowList();

    /// Stays scrolled as it was.
    void setRows(qsizetype count, RowModel::Maker maker);

    /// Makes it as tall as its rows, up to this many.
    RowList* fitted(int mostRows);

    /// Makes its rows links: a click or Enter follows one, and none stays selected.
    RowList* ofLinks();

    /// None for a negative row.
    void select(int row);

signals:
    void followed(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitHeight();

    RowModel* rows_;
    int mostRows_ = 0;
};

} // namespace tensai::gui
