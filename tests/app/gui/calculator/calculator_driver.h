#pragma once

#include "app/gui/calculator/calculator_page.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/sample_members.h"

#include <QTableView>

namespace tensai::test {

/// The window on the sample pack, showing the calculator.
class CalculatorDriver : public WindowDriver {
public:
    /// Pastes in a calculation of these members.
    CalculatorDriver(const std::vector<Member>& mine, const std::vector<Member>& theirs);

    gui::CalculatorPage& page() const { return *find<gui::CalculatorPage>("calculator"); }
    const Party& party(Side side) const { return page().document().sheet().party(side); }
    QTableView& grid() const { return *find<QTableView>("grid"); }

    /// What a side's margin of the grid lists.
    QStringList commands(Side side) const;

    /// What a screen reader hears of a command in the margin, and of a cell.
    QString aboutCommand(Side side, const QString& command) const;
    QString aboutCell(const QString& mine, const QString& theirs) const;

    void clickCell(const QString& mine, const QString& theirs) const;
    void clickTab(const QString& title) const;

    /// Clicks a button that opens a menu, and then one of its items.
    void clickMenuItem(const QString& button, const QString& action) const;

    /// Replaces what a number box holds by typing.
    void typeInto(const QString& box, int number) const;

    /// Chooses an item of a drop-down list with the keyboard.
    void chooseItem(const QString& list, const QString& item) const;

    QString text(const QString& label) const;

    /// Every row of a table, its entries joined by " | ".
    QStringList rows(const QString& table) const;

    /// The steps of the story, and with `opened` the lines under those that are open.
    QStringList story(bool opened = false) const;

    /// Until the solver has stopped.
    void waitForAdvice() const;

private:
    QModelIndex cellAt(const QString& mine, const QString& theirs) const;
};

} // namespace tensai::test
