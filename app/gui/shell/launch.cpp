#include "app/gui/shell/launch.h"

#include "app/gui/shell/main_window.h"
#include "app/gui/shell/safekeeping.h"
#include "model/text.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

namespace tensai::gui {
namespace {

bool agreesToRecover(const QString& damage, const std::optional<db::Backup>& backup) {
    const QString offer = backup ? fill(Tr::tr("You can go on from the backup of %1."),
                                        QLocale().toString(backup->made.toLocalTime(), QLocale::ShortFormat))
                                 : Tr::tr("There is no backup, but you can go on with a new library.");
    QMessageBox box(QMessageBox::Warning, Tr::tr("Tensai Lab"),
                    fill(Tr::tr("%1\n\n%2 The damaged file is kept beside it."), damage, offer));
    box.setTextFormat(Qt::PlainText);
    QPushButton* recover = box.addButton(backup ? Tr::tr("Use the backup") : Tr::tr("Start a new library"),
                                         QMessageBox::AcceptRole);
    recover->setObjectName("recover");
    box.addButton(Tr::tr("Quit"), QMessageBox::RejectRole);
    box.exec();
    return box.clickedButton() == recover;
}

int runWindow(const QString& libraryPath, const PackPtr& sessionPack) {
    Workspace workspace(libraryPath, sessionPack);
    MainWindow window(workspace);
    window.show();
    return QApplication::exec();
}

} // namespace

int launch(const QString& libraryPath, const PackPtr& sessionPack) {
    while (true) {
        QString damage = Tr::tr("The library is damaged.");
        try {
            if (const int code = runWindow(libraryPath, sessionPack); code != Safekeeping::recoveryWanted)
                return code;
        } catch (const db::DamagedLibrary& error) {
            damage = error.message();
        }
        const std::optional<db::Backup> backup = latestSoundBackup(libraryPath);
        if (!agreesToRecover(damage, backup))
            return EXIT_FAILURE;
        setAsideDamagedLibrary(libraryPath, backup);
    }
}

} // namespace tensai::gui
