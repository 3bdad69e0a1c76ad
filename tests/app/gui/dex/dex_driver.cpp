#include "tests/app/gui/dex/dex_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>

namespace tensai::test {

DexDriver::DexDriver(const PackPtr& pack) : WindowDriver(pack) {
    showPage("dex");
}

void DexDriver::lookUp(const QString& name) const {
    press(QKeySequence::Find);
    type(name);
    press(Qt::Key_Return);
}

void DexDriver::fillIn(const QString& field, const QString& text) const {
    find(field)->setFocus();
    press(QKeySequence::SelectAll);
    type(text);
    press(Qt::Key_Return);
}

void DexDriver::choose(const QString& field, const QString& item) const {
    auto* box = find<QComboBox>(field);
    click(field);
    box->view()->setCurrentIndex(box->model()->index(box->findText(item), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
}

void DexDriver::pick(const QString& field, const QString& entry) const {
    click(field);
    type(entry);
    press(Qt::Key_Return);
}

QString DexDriver::said(const QString& label) const {
    return lookFor(label) != nullptr ? find<QLabel>(label)->text() : QString();
}

QStringList DexDriver::titlesIn(const QString& list) const {
    const QAbstractItemModel& model = *find<QAbstractItemView>(list)->model();
    QStringList titles;
    for (int row = 0; row < model.rowCount(); ++row)
        titles << model.index(row, 0).data().toString();
    return titles;
}

void DexDriver::follow(const QString& list, const QString& title) const {
    QAbstractItemView& view = *find<QAbstractItemView>(list);
    click(view, view.model()->index(static_cast<int>(titlesIn(list).indexOf(title)), 0));
}

void DexDriver::showView(int tab) const {
    auto* tabs = find<QTabBar>("dexViews");
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    settle();
}

bool DexDriver::notesComeToSay(const QString& text) const {
    return QTest::qWaitFor([&] { return find<QPlainTextEdit>("patchNotes")->toPlainText().contains(text); },
                           60'000);
}

} // namespace tensai::test
