#pragma once

#include <QWidget>

class QBoxLayout;

namespace tensai::gui {

/// A card with a heading above its content.
QWidget* titledCard(const QString& title, QLayout* content);

/// Cards in as many columns as its width allows. Each goes under the column that is shortest so far.
class CardColumns : public QWidget {
    Q_OBJECT

public:
    CardColumns();

    /// Deletes those that it had.
    void setCards(const QList<QWidget*>& cards);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int columnsThatFit() const;
    void deal();

    QBoxLayout* columns_;
    QList<QWidget*> cards_;
};

} // namespace tensai::gui
