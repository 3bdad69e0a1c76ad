#include "app/core/files.h"
#include "db/sql/transaction.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/bad_disks.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QTest>

namespace tensai::test {

class SafekeepingTest : public QObject {
    Q_OBJECT

    /// A window on one team, called "A".
    struct Desk : WindowDriver {
        Desk() : WindowDriver(samplePack()) {
            addTeams({twoMemberTeam("A")});
            settle();
        }

        /// Does not wait for anything.
        void typeInName(char letter) const {
            auto* name = find<QLineEdit>("teamName");
            name->end(false);
            QTest::keyClick(name, letter);
        }

        QString saveState() const { return find<QLabel>("saveState")->text(); }
        QStringList stored() const { return sampleTeamNames(workspace().library()); }
    };

private slots:
    void aBusyLibraryHoldsNeitherTypingNorItsEdits() {
        const Desk desk;
        const db::Library other(desk.file("library.sqlite"));
        {
            const db::Transaction lock(other.connection());
            desk.typeInName('b');
            desk.typeInName('c');
            QCOMPARE(desk.saveState(), "Saving…");
            QVERIFY(!desk.window().close());
            QCoreApplication::processEvents();
            QVERIFY(desk.window().isVisible());
            QCOMPARE(desk.stored(), {"A"});
        }
        QTRY_VERIFY_WITH_TIMEOUT(!desk.window().isVisible(), 60'000);
        QCOMPARE(desk.stored(), {"Abc"});
    }

    void editsOutlastAFullDisk() {
        const Desk desk;
        std::optional<FullDisk> full(std::in_place);
        desk.typeInName('b');
        desk.settle();
        const QString message = desk.dismissMessage();
        desk.typeInName('c');
        desk.click("newTeam");
        const bool refused = QTest::qWaitFor([&] { return desk.top() != &desk.window(); }, 60'000);
        const QString state = desk.saveState();
        full.reset();
        QVERIFY2(message.contains("not saved yet") && message.contains("full"), qPrintable(message));
        QCOMPARE(state, "Not saved");
        QVERIFY(refused);
        QVERIFY(desk.dismissMessage().contains("The team was not added"));

        QTRY_COMPARE_WITH_TIMEOUT(desk.saveState(), "Saved", 60'000);
        QCOMPARE(desk.stored(), {"Abc"});
    }

    void onlyTheUserGivesUpUnsavedEdits() {
        const Desk desk;
        QVERIFY(QFile::rename(desk.file("library.sqlite"), desk.file("moved.sqlite")));
        desk.typeInName('b');
        desk.settle();
        QVERIFY(desk.dismissMessage().contains("has been moved"));
        QVERIFY(!desk.window().close());
        desk.settle();
        QVERIFY(desk.dismissMessage().contains("Quit and lose them?"));

        desk.trigger("saveText");
        desk.chooseFile(desk.file("rescued.txt"));
        QVERIFY(readTextFile(desk.file("rescued.txt")).startsWith("=== Ab ==="));

        QVERIFY(!desk.window().close());
        desk.settle();
        desk.find<QAbstractButton>("confirm")->click();
        QTRY_VERIFY(!desk.window().isVisible());
        QVERIFY(!QFile::exists(desk.file("library.sqlite")));
    }

    void aReadOnlyLibraryIsSavedOnceItMayBe() {
        const Desk fontsAndPluginsLoadedAsRoot;
        fontsAndPluginsLoadedAsRoot.window().hide();
        const OrdinaryUser user;
        if (!OrdinaryUser::isInEffect())
            QSKIP("Root cannot become an ordinary user here.");
        Desk desk;
        {
            const ReadOnly locked(desk.file("library.sqlite"));
            desk.restart();
            desk.typeInName('b');
            desk.settle();
            QVERIFY(desk.dismissMessage().contains("file is read-only"));
        }
        QTRY_COMPARE_WITH_TIMEOUT(desk.saveState(), "Saved", 20'000);
        QCOMPARE(desk.stored(), {"Ab"});

        const ReadOnly folder(desk.file({}));
        desk.trigger("saveText");
        desk.chooseFile(desk.file("team.txt"));
        QVERIFY(desk.dismissMessage().contains("Permission denied"));
    }

    void anExportIsWholeOrTheOldFileStays() {
        const Desk desk;
        const QString path = desk.file("team.txt");
        writeFile(path, "old");
        desk.trigger("saveText");
        qobject_cast<QFileDialog*>(desk.top())->setOption(QFileDialog::DontConfirmOverwrite);
        {
            const FullDisk full(10);
            auto* name = desk.find<QLineEdit>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
            // The user has to learn how it ended.
            desk.window().close();
            desk.settle();
        }
        QVERIFY(desk.window().isVisible());
        QCOMPARE(bytesOf(path), "old");
        QVERIFY(desk.dismissMessage().contains("The file was not saved"));
        QCOMPARE(QDir(desk.file({})).entryList({"team*"}), {"team.txt"});
    }

    void aSecondWindowAndTheCommandLineLoseNothing() {
        const Desk desk;
        Workspace workspace(desk.file("library.sqlite"));
        gui::MainWindow second(workspace);
        QTest::keyClick(second.findChild<QLineEdit*>("teamName"), 'x');
        workspace.queue().finish();
        writeFile(desk.file("team.txt"), "=== From a script ===\nRazor\n");
        QCOMPARE(QProcess::execute(programPath("tensai-cli"), {"team", "import", desk.file("team.txt"),
                                                               "--library", desk.file("library.sqlite")}),
                 0);

        desk.typeInName('b');
        desk.settle();
        QVERIFY(desk.dismissMessage().contains("Its version is kept"));
        QCOMPARE(desk.stored(), QStringList({"Ab", "From a script", "xA (other version)"}));
        QCOMPARE(desk.context().teams.teams().size(), 3U);
    }

    void houseRulesOfTwoWindowsAreMerged() {
        const Desk desk;
        desk.trigger("houseRules");
        desk.click("gentlerElements");
        Workspace other(desk.file("library.sqlite"));
        other.setHouseRules({.elementStrong = 300, .turnLimit = 7});
        desk.click("applyRules");
        QVERIFY(desk.dismissMessage().contains("Another window"));

        other.setHouseRules({.turnLimit = 7});
        desk.click("applyRules");
        QCOMPARE(desk.context().pack().rules(), withGentlerElements({.turnLimit = 7}));
    }
};

TENSAI_SUITE(SafekeepingTest)

} // namespace tensai::test

#include "safekeeping_test.moc"
