#pragma once

#include "app/gui/documents/calculation_document.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QSpinBox;

namespace tensai::gui {

class Label;

/// Changes the condition of a side's active creature. Edits in a row of one `what` are one undo step.
void editCondition(CalculationDocument& document, Side side, const QString& what,
                   const std::function<void(Condition&)>& change);

/// A pop-up with the statuses, stages, decoy and lock of a side's active creature. Each change counts at
/// once.
class ConditionEditor : public QFrame {
    Q_OBJECT

public:
    ConditionEditor(CalculationDocument& document, Side side, QWidget* parent);

    /// Below the anchor, as far as the window allows.
    void popUpAt(const QWidget& anchor);

private:
    QGridLayout* makeStatuses();
    QGridLayout* makeStages();
    void addDecoyAndLock(QGridLayout& grid);
    void refresh();

    CalculationDocument& document_;
    Side side_;
    EnumMap<Status, QCheckBox*> statuses_;
    EnumMap<Status, QSpinBox*> numbers_;
    EnumMap<Stat, QSpinBox*> stages_;
    EnumMap<Stat, Label*> stats_;
    QSpinBox* decoy_;
    QComboBox* lock_;
};

} // namespace tensai::gui
