#include "app/core/files.h"
#include "app/gui/shell/pages.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtWidgets>

namespace tensai::test {

class ManualTest : public QObject {
    Q_OBJECT

    /// Gives a page something worth a picture.
    static void pose(const WindowDriver& driver, gui::PageId page) {
        switch (page) {
        case gui::PageId::Teams: driver.click("teamWeaponField"); break;
        case gui::PageId::Battle:
            driver.find<QLineEdit>("seed")->setText("1");
            driver.click("startBattle");
            for (const char* command : {"command switch 1", "command move 1"}) {
                QTRY_VERIFY(driver.lookFor(command) != nullptr && driver.find(command)->isEnabled());
                driver.click(command);
            }
            break;
        case gui::PageId::Arena:
            driver.find<QTabBar>("arenaSystems")->setCurrentIndex(2);
            driver.click("arenaWatch");
            break;
        default: break;
        }
    }

private slots:
    void f1OpensThePartForThePage() {
        const WindowDriver driver;
        for (const gui::PageEntry& page : gui::pageEntries()) {
            driver.showPage(page.key);
            driver.press(QKeySequence::HelpContents);
            auto* manual = driver.find<QTextBrowser>("manualPage");
            QVERIFY2(manual->toPlainText().section('\n', 0, 0).contains(page.title), page.key);
            manual->window()->close();
        }
    }

    void aPagesPictureArrives() {
        const WindowDriver driver;
        driver.press(QKeySequence::HelpContents);
        const QTextDocument* page = driver.find<QTextBrowser>("manualPage")->document();
        const auto picture =
            page->resource(QTextDocument::ImageResource, {"images/teams.png"}).value<QImage>();
        QCOMPARE(picture.pixelColor(picture.rect().center()).alpha(), 255);
    }

    void everyLinkLeadsSomewhere() {
        const QDir manual(":/manual");
        const QString contents = readTextFile(manual.filePath("README.md"));
        const QRegularExpression link("\\]\\(([^)#]+)");
        for (const QString& page : manual.entryList({"*.md"})) {
            QVERIFY2(page == "README.md" || contents.contains('(' + page + ')'), qPrintable(page));
            for (const QRegularExpressionMatch& match : link.globalMatch(readTextFile(manual.filePath(page))))
                QVERIFY2(manual.exists(match.captured(1)), qPrintable(page + ": " + match.captured(1)));
        }
    }

    /// `./dev screenshots` runs this one.
    void everyPictureIsRemadeHere() {
        const WindowDriver driver;
        QStringList made;
        for (const gui::PageEntry& page : gui::pageEntries()) {
            driver.showPage(page.key);
            pose(driver, page.id);
            constexpr int longestThoughtMs = 3'000;
            if (qEnvironmentVariableIsSet("TENSAI_SCREENSHOTS"))
                QTest::qWait(longestThoughtMs);
            driver.screenshot(page.key);
            made << page.key + QString(".png");
        }
        made.sort();
        QCOMPARE(made, QDir(":/manual/images").entryList());
    }
};

TENSAI_SUITE(ManualTest)

} // namespace tensai::test

#include "manual_test.moc"
