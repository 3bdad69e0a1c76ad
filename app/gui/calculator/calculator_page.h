#pragma once

#include "app/gui/calculator/adviser.h"
#include "app/gui/shell/page.h"

class QPushButton;
class QScrollArea;
class QSplitter;

namespace tensai::gui {

class GridBar;
class GridView;
class Label;
class SidePanel;

/// Two sides, the grid of their commands, and the tabs that look into the chosen cell.
class CalculatorPage : public Page {
    Q_OBJECT

public:
    explicit CalculatorPage(const Context& context);
    ~CalculatorPage() override;

    CalculationDocument& document() { return document_; }
    const Adviser& adviser() const { return adviser_; }

    QUndoStack* undoStack() override { return &document_.undoStack(); }
    void open(const Request& request) override;
    bool takeText(const QString& text) override;
    void flush() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeCentre();
    QWidget* makeGridCard();
    QWidget* makeDetails();
    void placeSides(bool apart);
    void rememberSplit();
    void refresh();
    void askAdviser();
    void calculateWith(const request::CalculateWithTeam& request);
    void calculate(const request::Calculate& request);

    Context context_;
    CalculationDocument document_;
    Adviser adviser_;
    PerSide<SidePanel*> sides_;
    PerSide<QScrollArea*> columns_; ///< Both sides share the first in a narrow window.
    QSplitter* centre_ = nullptr;
    QTimer endOfDrag_;
    GridBar* bar_ = nullptr;
    GridView* grid_ = nullptr;
    Label* interlude_ = nullptr; ///< What to do in a replacement step, or once the battle is over.
    QPushButton* play_ = nullptr;
    QPushButton* copy_ = nullptr;
    QWidget* body_ = nullptr;
    Label* noCreatures_ = nullptr;
};

} // namespace tensai::gui
