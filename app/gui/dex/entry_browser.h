#pragma once

#include "model/any_entry.h"

#include <QWidget>

class QAbstractButton;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QToolButton;

namespace tensai::gui {

class Label;
class RowList;

/// One search over all six lists, a button for each with how many it finds there, and the chosen list's rows.
class EntryBrowser : public QWidget {
    Q_OBJECT

public:
    explicit EntryBrowser(PackPtr pack);

    void setPack(const PackPtr& pack);
    ListKind list() const { return list_; }

    /// The first row, if there is one.
    std::optional<EntryKey> first() const;

    /// Marks an entry, ending a search that hides it. Does not signal.
    void reveal(EntryKey key);
    void showList(ListKind list);
    void startSearch();

signals:
    /// By the user's own choice of a row or a list.
    void chosen(std::optional<tensai::EntryKey> key);

    /// The best fit for what has been typed so far.
    void found(tensai::EntryKey key);
    void additionAsked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeListButtons();
    void setList(ListKind list);
    void search();
    void findAll();
    void showRows();
    void chooseFirst();
    const Field<AnyEntry>* sortField() const;

    PackPtr pack_;
    ListKind list_ = ListKind::Creatures;
    EnumMap<ListKind, std::vector<EntryKey>> found_;
    std::vector<EntryKey> rows_;
    std::optional<EntryKey> current_;
    bool updating_ = false;

    QLineEdit* search_;
    EnumMap<ListKind, QToolButton*> listButtons_;
    QComboBox* order_;
    QAbstractButton* add_;
    RowList* view_;
    Label* nothing_;
    QCheckBox* showRetired_;
};

} // namespace tensai::gui
