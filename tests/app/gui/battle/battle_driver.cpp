#include "tests/app/gui/battle/battle_driver.h"

#include "app/gui/battle/battle_table.h"
#include "app/gui/theme/theme.h"
#include "tests/support/battle_fixtures.h"

#include <QTest>
#include <QtWidgets>

namespace tensai::test {
namespace {

QStringList textsInWidget(const QWidget& widget) {
    QStringList texts{widget.toolTip(), widget.accessibleName(), widget.accessibleDescription(),
                      widget.property("text").toString(), widget.property("plainText").toString()};
    for (const QAction* action : widget.actions())
        texts << action->text() << action->toolTip();
    if (const auto* list = qobject_cast<const QListWidget*>(&widget)) {
        for (int row = 0; row < list->count(); ++row)
            texts << list->item(row)->text() << list->item(row)->toolTip();
    }
    if (const auto* edit = qobject_cast<const QTextEdit*>(&widget)) {
        for (const QTextFormat& format : edit->document()->allFormats())
            texts << format.toCharFormat().toolTip();
    }
    return texts;
}

} // namespace

BattleDriver::BattleDriver(Content content)
    : WindowDriver(content == Content::Sample ? samplePack() : nullptr) {
    if (content == Content::Sample)
        addTeams({emberWall()});
    showPage("battle");
}

const BattleSession& BattleDriver::session() const {
    const BattleSession* open = find<gui::BattlePage>("battle")->session();
    if (open == nullptr)
        qFatal("No battle is open");
    return *open;
}

void BattleDriver::openRecord(const BattleRecord& record) const {
    const BattleSession saved(&workspace().library(), record);
    showPage("teams");
    showPage("battle");
    click("openBattle");
}

bool BattleDriver::chooseFirstCommand() const {
    for (int number = 0; number < Command::count; ++number) {
        const QString name = "command " + writeCommand(Command::numbered(number));
        if (const QWidget* button = lookFor(name); button != nullptr && button->isEnabled()) {
            click(name);
            return true;
        }
    }
    return false;
}

void BattleDriver::awaitCommandsOrEnd() const {
    if (!QTest::qWaitFor([this] { return lookFor("battleNotice") == nullptr; }, 120'000))
        qFatal("The sparring partner never chose");
}

void BattleDriver::agree() const {
    settle();
    const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (box == nullptr)
        qFatal("No question is shown");
    const QList<QAbstractButton*> buttons = box->buttons();
    (*std::ranges::find_if(buttons, [box](QAbstractButton* each) {
        return box->buttonRole(each) != QMessageBox::RejectRole;
    }))->click();
    settle();
}

QString BattleDriver::textOf(const QString& name) const {
    return textsInWidget(*find(name)).join('\n').trimmed();
}

QString BattleDriver::everyText() const {
    QStringList texts;
    for (const QWidget* widget : window().findChild<gui::BattleTable*>()->findChildren<QWidget*>())
        texts << textsInWidget(*widget);
    return texts.join('\n');
}

void BattleDriver::photograph(const QString& name) const {
    if (!qEnvironmentVariableIsSet("TENSAI_SCREENSHOTS"))
        return;
    QTest::qWait(700);
    for (const QSize size : {QSize(1920, 1080), QSize(1280, 720)}) {
        window().resize(size);
        for (const bool dark : {true, false}) {
            gui::Theme::instance().choose(dark ? gui::ThemeChoice::Dark : gui::ThemeChoice::Light);
            screenshot(QString("%1-%2-%3").arg(name).arg(size.height()).arg(dark ? "dark" : "light"));
        }
    }
}

} // namespace tensai::test
