#pragma once

#include <QWidget>

namespace tensai::gui {

/// A rounded panel that groups what belongs together.
class Card : public QWidget {
    Q_OBJECT

public:
    /// Takes the layout, and gives it a card's margins.
    explicit Card(QLayout* content = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tensai::gui
