#pragma once

#include "app/gui/calculator/adviser.h"
#include "app/gui/shell/navigator.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace tensai::gui {

class Label;

/// Above the grid: who is ahead, how the grid is looked at, and what can be done to the whole calculation.
class GridBar : public QWidget {
    Q_OBJECT

public:
    GridBar(CalculationDocument& document, const Adviser& adviser, Navigator& navigator);

    void refresh();

private:
    QLayout* makeSettings();
    QLayout* makeActions(Navigator& navigator);
    void showSettings();
    void showAdvice();
    QString standing(const Advice& advice) const;
    QString progress(const Advice& advice) const;

    CalculationDocument& document_;
    const Adviser& adviser_;
    Label* standing_;
    Label* progress_;
    QComboBox* depth_;
    QComboBox* colouring_;
    QCheckBox* trades_;
    QPushButton* reset_ = nullptr;
};

} // namespace tensai::gui
