#include "app/core/files.h"
#include "app/gui/calculator/calculator_page.h"
#include "model/members.h"
#include "model/starter.h"
#include "tests/app/gui/dex/dex_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QScrollArea>
#include <QTableView>
#include <QTest>

namespace tensai::test {

class DexExchangeTest : public QObject {
    Q_OBJECT

    /// What the open calculator says of a move against a resting opponent.
    static QString againstRest(const DexDriver& dex, const QString& move) {
        const QAbstractItemModel& grid = *dex.find<QTableView>("grid")->model();
        const auto placeOf = [&](Qt::Orientation margin, const QString& command) {
            int place = 0;
            while (place < 20 && grid.headerData(place, margin).toString() != command)
                ++place;
            return place;
        };
        return grid.index(placeOf(Qt::Vertical, move), placeOf(Qt::Horizontal, "Rest"))
            .data(Qt::AccessibleTextRole)
            .toString()
            .section('\n', 0, 0); // The rest comes whenever the solver gets there.
    }

    /// Between two creatures of one element, with no guard or trait.
    static QString plainDamage(const DexDriver& dex, int power) {
        const auto statOf = [&](Side side, Stat stat) {
            const Party& party = dex.find<gui::CalculatorPage>("calculator")->document().sheet().party(side);
            return statsWithSign(dex.pack(), party.members[party.active].member)[stat];
        };
        return QString("deals %1 ")
            .arg(power * statOf(Side::First, Stat::EidosAttack) / statOf(Side::Second, Stat::EidosDefense));
    }

    static void calculateAgainstItself(const DexDriver& dex) {
        dex.click("openInCalculator");
        dex.pick("theirCreatureField", "Mossback");
    }

private slots:
    void aNewCreatureTravelsToASecondLibrary() {
        QString code;
        QByteArray exported;
        QString figures;
        {
            const DexDriver designer;
            designer.click("addEntry");
            designer.screenshot("dex-own-copy");
            designer.click("makeCopy");
            designer.fillIn("name", "Mossback");
            designer.choose("element", "Wood");
            designer.fillIn("stats.eidos_attack", "140");
            designer.click("newSignatureMove");
            designer.fillIn("name", "Bog Slam");
            designer.fillIn("power", "90");
            designer.click("dexBack");
            QCOMPARE(designer.titlesIn("movesList"), QStringList{"Bog Slam"});
            QCOMPARE(designer.workspace().teamsOfPack(), std::ssize(starterTeams()));

            designer.showPage("teams");
            designer.click("newTeam");
            designer.type("Mossback");
            designer.press(Qt::Key_Return);
            designer.click("copyCode");
            code = clipboardText();
            calculateAgainstItself(designer);
            QVERIFY2(againstRest(designer, "Bog Slam").contains(plainDamage(designer, 90)),
                     qPrintable(againstRest(designer, "Bog Slam")));

            designer.showPage("dex");
            designer.lookUp("Bog Slam");
            designer.fillIn("power", "45");
            designer.showPage("calculator");
            figures = againstRest(designer, "Bog Slam");
            QVERIFY2(figures.contains(plainDamage(designer, 45)), qPrintable(figures));
            designer.trigger("exportPack");
            designer.chooseFile(designer.file("mine.json"));
            exported = readFile(designer.file("mine.json"));
        }

        const DexDriver player;
        writeFile(player.file("mine.json"), exported);
        player.trigger("importPack");
        player.chooseFile(player.file("mine.json"));
        QVERIFY(player.notesComeToSay("2 entries added"));
        player.screenshot("dex-import-pack");
        QVERIFY(player.workspace().usesStarter());
        player.click("confirm");
        player.paste(code);
        QTRY_VERIFY(player.find("importAdd")->isEnabled());
        player.click("importAdd");
        calculateAgainstItself(player);
        QCOMPARE(againstRest(player, "Bog Slam"), figures);
    }

    void aPastedSheetIsShownFirstAndUndoneWhole() {
        const DexDriver dex(samplePack());
        dex.showPage("teams");
        dex.paste("name\tpower\nFlare\t80\nSnap\t40\n");
        QVERIFY(dex.notesComeToSay("Power: 95 → 80"));
        QVERIFY(dex.pack().data() == samplePack()->data());
        dex.screenshot("dex-import-sheet");
        dex.click("confirm");
        QCOMPARE(dex.pack().moves[MoveId{14}].power, 40);
        dex.showView(2);
        QVERIFY(dex.notesComeToSay("2 entries changed"));
        dex.screenshot("dex-patch-notes");
        dex.trigger("undo");
        QVERIFY(dex.pack().data() == samplePack()->data());
        QVERIFY(dex.notesComeToSay("No changes"));
    }

    void aSheetThatNeedsAnotherWaitsForIt() {
        const DexDriver dex(samplePack());
        writeFile(dex.file("a.csv"), "creature,passive\nRazor,Keen\n");
        writeFile(dex.file("passives.csv"), "name,traits\nKeen,boost Melee 110\n");
        dex.trigger("importFile");
        dex.chooseFile(dex.file("a.csv"));
        QVERIFY(dex.notesComeToSay("a.csv, row 2 (Razor), column “passive”"));
        QVERIFY(!dex.find("confirm")->isEnabled());
        dex.screenshot("dex-import-error");
        dex.click("addSheet");
        dex.chooseFile(dex.file("passives.csv"));
        QVERIFY(dex.notesComeToSay("Passive: none → Keen"));
        dex.click("confirm");
        QCOMPARE(dex.pack().passives[*dex.pack().creatures[CreatureId{4}].passive].name, "Keen");

        dex.trigger("passivesSheet");
        dex.chooseFile(dex.file("out.csv"));
        QVERIFY(readFile(dex.file("out.csv")).contains("\"Keen\",\"boost Melee 110\""));
    }

    void everyEntryAndFormFitsASmallWindow() {
        const DexDriver dex;
        dex.click("editEntry");
        dex.click("makeCopy");
        dex.click("editEntry");
        for (const ListKind list : listsByInterest) {
            dex.click(keyOf(list) + "Button");
            for (const char* mode : {"article", "form"}) {
                dex.screenshot(QString("dex-%1-%2").arg(keyOf(list), mode));
                QCOMPARE(dex.window().size(), QSize(1280, 720));
                for (const auto* area : dex.find("dex")->findChildren<QScrollArea*>())
                    QVERIFY(!area->isVisible() || area->widget()->width() <= area->viewport()->width());
                dex.click("editEntry");
            }
        }
    }
};

TENSAI_SUITE(DexExchangeTest)

} // namespace tensai::test

#include "dex_exchange_test.moc"
