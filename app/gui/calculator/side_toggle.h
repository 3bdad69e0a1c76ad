#pragma once

#include "model/vocabulary.h"

#include <QWidget>

class QRadioButton;

namespace tensai::gui {

/// A choice between the two sides. Its buttons are named `namePrefix` and "Mine" or "Theirs".
class SideToggle : public QWidget {
    Q_OBJECT

public:
    explicit SideToggle(const QString& namePrefix);

    Side side() const;

    /// Neither signals.
    void setSide(Side side);
    void setLabel(Side side, const QString& label);

signals:
    void chosen(tensai::Side side);

private:
    PerSide<QRadioButton*> buttons_;
};

} // namespace tensai::gui
