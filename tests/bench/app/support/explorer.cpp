#include "tests/bench/app/support/explorer.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace tensai::bench {
namespace {

QString titleOf(const QWidget& control) {
    if (control.inherits("QHeaderView"))
        return "a heading of " + titleOf(*control.parentWidget());
    for (const QString& name :
         {control.objectName(), control.accessibleName(), control.property("text").toString()}) {
        if (!name.isEmpty())
            return name.simplified();
    }
    return control.metaObject()->className();
}

QMenu* menuOf(const QWidget& control) {
    if (const auto* button = qobject_cast<const QPushButton*>(&control))
        return button->menu();
    const auto* button = qobject_cast<const QToolButton*>(&control);
    return button != nullptr ? button->menu() : nullptr;
}

bool isControl(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if (parent->inherits("QAbstractSpinBox") || parent->inherits("QLineEdit") || parent->inherits("QTabBar"))
        return false;
    if (const auto* header = qobject_cast<const QHeaderView*>(&widget))
        return header->sectionsClickable() && header->count() > 0;
    return widget.inherits("QAbstractButton") || widget.inherits("QTabBar") ||
           (widget.focusPolicy() != Qt::NoFocus && widget.focusProxy() == nullptr);
}

/// What a person would press in a control that is not a button.
QList<Qt::Key> keysFor(const QWidget& control) {
    if (control.objectName().endsWith("Search"))
        return {Qt::Key_E, Qt::Key_Backspace, Qt::Key_Down, Qt::Key_Return};
    if (control.inherits("QLineEdit") || control.inherits("QPlainTextEdit"))
        return {Qt::Key_E, Qt::Key_Backspace};
    if (control.inherits("QAbstractItemView"))
        return {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Return};
    return {Qt::Key_Down};
}

} // namespace

void Explorer::explorePage(const QString& page, QWidget& part, const QStringList& last) {
    page_ = page;
    last_ = last;
    used_.clear();
    explore(part);
}

void Explorer::exploreMenuBar(const QString& home) {
    page_ = home;
    for (const QAction* title : driver_.window().menuBar()->actions())
        exploreMenu(*title->menu());
}

void Explorer::exploreDialog(QWidget& dialog, const QString& opener) {
    const QScopedValueRollback within(opener_, opener);
    explore(dialog);
}

void Explorer::explore(QWidget& root) {
    for (const QPointer alive(&root); alive && alive->isVisible();) {
        QWidget* control = nextControl(root);
        if (control == nullptr)
            return;
        use(*control, root);
    }
}

QWidget* Explorer::nextControl(const QWidget& root) {
    const auto keyOfControl = [&](const QWidget* control) {
        return (root.isWindow() ? opener_ : page_) + '/' + titleOf(*control);
    };
    const auto turnOf = [&](const QWidget* control) -> qsizetype {
        if (const auto* button = qobject_cast<const QPushButton*>(control);
            button != nullptr && root.isWindow())
            return button->text().remove('&') == "Cancel" ? 3 : 2 * static_cast<int>(button->isDefault());
        if (last_.contains(control->objectName()))
            return 2 + last_.indexOf(control->objectName());
        return control->inherits("QTabBar") ? 1 : 0;
    };
    QList<QWidget*> controls = root.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) {
        return !each->isVisible() || !each->isEnabled() || each->window() != root.window() ||
               !isControl(*each) || used_.contains(keyOfControl(each));
    });
    if (controls.isEmpty())
        return nullptr;
    QWidget* next = std::ranges::min(controls, {}, turnOf);
    used_ << keyOfControl(next);
    return next;
}

void Explorer::use(QWidget& control, QWidget& root) {
    const QString name = titleOf(control);
    const QPointer alive(&control);
    if (QMenu* menu = menuOf(control)) {
        exploreMenu(*menu);
    } else if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
        act(name, [&] { button->click(); });
    } else if (auto* header = qobject_cast<QHeaderView*>(&control)) {
        act(name, [&] { QTest::mouseClick(header->viewport(), Qt::LeftButton); });
    } else if (auto* tabs = qobject_cast<QTabBar*>(&control)) {
        // Whatever leads away waits until every tab has had its turn.
        const QSet<QString> before = used_;
        for (const QString& later : std::as_const(last_))
            used_ << page_ + '/' + later;
        for (int tab = 0; alive && tab < tabs->count(); ++tab) {
            act("tab " + tabs->tabText(tab), [&] { tabs->setCurrentIndex(tab); });
            explore(root);
        }
        for (const QString& later : std::as_const(last_)) {
            if (!before.contains(page_ + '/' + later))
                used_.remove(page_ + '/' + later);
        }
    } else {
        if (auto* box = qobject_cast<QComboBox*>(&control)) {
            meter_.measure(name + " opens", [&] { box->showPopup(); });
            box->hidePopup();
        }
        control.setFocus();
        for (const Qt::Key key : keysFor(control)) {
            if (alive && alive->isVisible())
                act(name + ", " + QKeySequence(key).toString(), [&] { QTest::keyClick(&control, key); });
        }
    }
}

void Explorer::exploreMenu(QMenu& menu) {
    const QPointer alive(&menu);
    const auto open = [&] { menu.popup(driver_.window().geometry().center()); };
    meter_.measure("a menu opens", open);
    // Opened anew for each item, since some menus are filled as they open.
    for (int index = 0; alive && index < menu.actions().size(); ++index) {
        open();
        QAction* action = menu.actions().value(index);
        menu.close();
        if (action == nullptr || action->isSeparator() || !action->isEnabled() || action->text() == "&Quit")
            continue;
        if (action->menu() != nullptr)
            exploreMenu(*action->menu());
        else
            act(action->text().remove('&'), [&] { action->trigger(); });
    }
}

void Explorer::act(const QString& name, const std::function<void()>& action) {
    const QPointer before(driver_.top());
    meter_.measure(name, action);
    const auto isNew = [&](const QWidget* top) {
        return top != &driver_.window() && top != before &&
               !(before && top->findChildren<QWidget*>().contains(before));
    };
    for (QPointer top(driver_.top()); isNew(top); top = driver_.top()) {
        if (auto* files = qobject_cast<QFileDialog*>(top))
            answer(*files, name);
        else if (auto* menu = qobject_cast<QMenu*>(top))
            exploreMenu(*menu);
        else
            exploreDialog(*top, name);
        if (top)
            top->close();
        driver_.settle();
    }
    if (driver_.top() == &driver_.window() && driver_.lookFor(page_) == nullptr)
        meter_.measure("coming back after " + name, [&] { driver_.showPage(page_); });
}

// Files to open are left to the scripted actions, which have fitting ones.
void Explorer::answer(QFileDialog& dialog, const QString& name) {
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        const QString path = driver_.file(QString("saved-%1").arg(++filesSaved_));
        meter_.measure(name + " is written", [&] { driver_.chooseFile(path); });
    }
}

} // namespace tensai::bench
