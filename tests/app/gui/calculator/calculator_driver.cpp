#include "tests/app/gui/calculator/calculator_driver.h"

#include "tests/support/fixtures.h"

#include <QTest>
#include <QtWidgets>

namespace tensai::test {
namespace {

constexpr int patienceWithTheSolver = 120'000;

Qt::Orientation marginOf(Side side) {
    return side == Side::First ? Qt::Vertical : Qt::Horizontal;
}

int placeIn(const QStringList& items, const QString& item) {
    if (!items.contains(item))
        qFatal("No %s among %s", qPrintable(item), qPrintable(items.join(", ")));
    return static_cast<int>(items.indexOf(item));
}

} // namespace

CalculatorDriver::CalculatorDriver(const std::vector<Member>& mine, const std::vector<Member>& theirs)
    : WindowDriver(samplePack()) {
    paste(writeCalculation(*samplePack(), {samplePosition(mine, theirs)}));
}

QStringList CalculatorDriver::commands(Side side) const {
    const QAbstractItemModel& model = *grid().model();
    QStringList names;
    for (int section = 0; section < (side == Side::First ? model.rowCount() : model.columnCount()); ++section)
        names << model.headerData(section, marginOf(side)).toString();
    return names;
}

QString CalculatorDriver::aboutCommand(Side side, const QString& command) const {
    return grid()
        .model()
        ->headerData(placeIn(commands(side), command), marginOf(side), Qt::AccessibleTextRole)
        .toString();
}

QString CalculatorDriver::aboutCell(const QString& mine, const QString& theirs) const {
    return cellAt(mine, theirs).data(Qt::AccessibleTextRole).toString();
}

void CalculatorDriver::clickCell(const QString& mine, const QString& theirs) const {
    click(grid(), cellAt(mine, theirs));
}

void CalculatorDriver::clickTab(const QString& title) const {
    auto* tabs = find<QTabBar>("detailTabs");
    QStringList titles;
    for (int tab = 0; tab < tabs->count(); ++tab)
        titles << tabs->tabText(tab);
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(placeIn(titles, title)).center());
    settle();
}

void CalculatorDriver::clickMenuItem(const QString& button, const QString& action) const {
    click(button);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    auto* item = menu->findChild<QAction*>(action);
    if (item == nullptr || !item->isEnabled())
        qFatal("No enabled item named %s", qPrintable(action));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
    settle();
}

void CalculatorDriver::typeInto(const QString& box, int number) const {
    find(box)->setFocus();
    press(QKeySequence::SelectAll);
    type(QString::number(number));
}

void CalculatorDriver::chooseItem(const QString& list, const QString& item) const {
    auto* box = find<QComboBox>(list);
    const int wanted = box->findText(item);
    if (wanted < 0)
        qFatal("No item %s", qPrintable(item));
    while (box->currentIndex() != wanted)
        QTest::keyClick(box, box->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

QString CalculatorDriver::text(const QString& label) const {
    return lookFor(label) != nullptr ? find<QLabel>(label)->text() : QString();
}

QStringList CalculatorDriver::rows(const QString& table) const {
    const QAbstractItemModel& model = *find<QTableView>(table)->model();
    QStringList lines;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList entries;
        for (int column = 0; column < model.columnCount(); ++column)
            entries << model.index(row, column).data().toString().simplified();
        lines << entries.join(" | ");
    }
    return lines;
}

QStringList CalculatorDriver::story(bool opened) const {
    auto* tree = find<QTreeWidget>("story");
    QStringList lines;
    for (const QTreeWidgetItem* item = tree->topLevelItem(0); item != nullptr; item = tree->itemBelow(item)) {
        if (item->parent() == nullptr)
            lines << item->text(0);
        else if (opened)
            lines << (item->text(0) + ' ' + item->text(1)).trimmed();
    }
    return lines;
}

void CalculatorDriver::waitForAdvice() const {
    if (!QTest::qWaitFor([this] { return !page().adviser().isThinking(); }, patienceWithTheSolver))
        qFatal("The solver never stopped");
}

QModelIndex CalculatorDriver::cellAt(const QString& mine, const QString& theirs) const {
    return grid().model()->index(placeIn(commands(Side::First), mine),
                                 placeIn(commands(Side::Second), theirs));
}

} // namespace tensai::test
