#include "db/library.h"
#include "model/pack_editing.h"
#include "tests/app/gui/dex/dex_driver.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QPushButton>
#include <QTest>

namespace tensai::test {

class DexEditingTest : public QObject {
    Q_OBJECT

    static const Move& flareIn(const DexDriver& dex) { return dex.pack().moves[MoveId{8}]; }

    static void editEntry(const DexDriver& dex, const QString& name) {
        dex.lookUp(name);
        dex.click("editEntry");
    }

private slots:
    void linksLeadToEntriesAndTeams() {
        const DexDriver dex(samplePack());
        const TeamId team = dex.addTeams({twoMemberTeam("Pair")}).front();
        dex.lookUp("kindle");
        QCOMPARE(dex.titlesIn("teamLinks"), QStringList{"Pair"});
        dex.follow("userLinks", "Guiredaro");
        QCOMPARE(dex.said("hpFigure"), "360");
        dex.click("dexBack");
        QCOMPARE(dex.said("entryName"), "Kindle");
        dex.follow("teamLinks", "Pair");
        QVERIFY(dex.lookFor("teams") != nullptr && dex.context().navigator.currentTeam() == team);
        dex.context().navigator.go(gui::request::ShowEntry{ListKind::Trinkets, 6});
        dex.settle();
        QCOMPARE(dex.said("entryName"), "Blood Gem");
    }

    void listsAreSearchedAndSorted() {
        const DexDriver dex(samplePack());
        dex.lookUp("metal");
        QCOMPARE(dex.titlesIn("dexList"), (QStringList{"Razor", "Lodetail"}));
        dex.choose("dexOrder", "By Speed");
        QCOMPARE(dex.titlesIn("dexList"), (QStringList{"Lodetail", "Razor"}));
        dex.lookUp("zzz");
        QVERIFY(dex.titlesIn("dexList").isEmpty());
    }

    void anEditIsSavedAtOnceAndUndone() {
        DexDriver dex(samplePack());
        dex.addTeams({twoMemberTeam("Pair")});
        editEntry(dex, "Flare");
        dex.fillIn("power", "80");
        QCOMPARE(Workspace(dex.file("library.sqlite")).pack()->moves[MoveId{8}].power, 80);
        QVERIFY(dex.context().teams.undoStack().canUndo());
        dex.choose("action", "None");
        QCOMPARE(flareIn(dex).power, 0);
        dex.press(QKeySequence::Undo);
        dex.press(QKeySequence::Undo);
        QVERIFY(dex.pack().data() == samplePack()->data());
        dex.trigger("redo");
        dex.find("description")->setFocus();
        dex.type("Hot.");
        dex.restart();
        QCOMPARE(flareIn(dex).power, 80);
        QCOMPARE(flareIn(dex).description, "Hot.");
    }

    void aMistakeIsExplainedAtItsFieldAndHoldsNothingElseBack() {
        const DexDriver dex(samplePack());
        editEntry(dex, "Flare");
        dex.fillIn("name", "Snap");
        QVERIFY(dex.said("nameMessage").contains("Another move is called “Snap”"));
        dex.fillIn("power", "1500");
        QVERIFY(dex.said("powerMessage").contains("from 1 to 999"));
        dex.fillIn("cost", "45");
        dex.screenshot("dex-errors");
        QCOMPARE(std::tuple(flareIn(dex).name, flareIn(dex).power, flareIn(dex).cost),
                 std::tuple(QString("Flare"), 95, 45));

        dex.showView(1);
        dex.follow("errorList", dex.titlesIn("errorList").at(1));
        QVERIFY(dex.find("power")->hasFocus());
        dex.fillIn("power", "150");
        QCOMPARE(flareIn(dex).power, 150);
        dex.click("editEntry");
        QVERIFY(dex.notice().contains("left out"));
    }

    void adviceLeadsToItsField() {
        const DexDriver dex(samplePack());
        editEntry(dex, "Dawn Cry");
        dex.fillIn("cost", "10");
        QTRY_VERIFY(dex.said("costMessage").startsWith("Advice: "));
        const QString advice = dex.said("costMessage").section('\n', 0, 0).sliced(8);
        dex.lookUp("Razor");
        dex.showView(1);
        dex.follow("adviceList", advice);
        QVERIFY(dex.find("cost")->hasFocus());
        QCOMPARE(dex.find("cost")->property("value"), 10);
    }

    void effectsAndTraitsAreEdited() {
        const DexDriver dex(samplePack());
        editEntry(dex, "Bear Hug");
        dex.trigger("effects.stage");
        dex.fillIn("effects[2].by", "2");
        dex.choose("effects[2].on", "the user");
        dex.click("effects[2].earlier");
        dex.click("effects[0].remove");
        const std::vector<Effect> expected{
            {.kind = EffectKind::Stage, .stat = Stat::Speed, .on = Aim::Self, .by = 2},
            {EffectKind::Transfer}};
        QVERIFY(dex.pack().moves[MoveId{2}].effects == expected);
        dex.lookUp("Fire Amulet");
        dex.choose("traits[0].element", "None");
        QVERIFY(!dex.pack().trinkets[TrinketId{4}].traits[0].element);
    }

    void deletingSaysWhatUsesItAndChangesNoTeam() {
        const DexDriver dex(samplePack());
        dex.addTeams({twoMemberTeam("Pair")});
        const std::vector<SavedTeam> teams = dex.workspace().library().teams().all();
        dex.lookUp("Kindle");
        dex.click("deleteEntry");
        const QString question = dex.dismissMessage();
        QVERIFY(question.contains("Guiredaro") && question.contains("Pair"));
        QVERIFY(!dex.pack().moves[MoveId{3}].retired);
        dex.click("deleteEntry");
        dex.click("confirm");
        QVERIFY(dex.pack().moves[MoveId{3}].retired);
        QVERIFY(!dex.titlesIn("dexList").contains("Kindle"));
        QVERIFY(dex.workspace().library().teams().all() == teams);
        dex.click("deleteEntry");
        QVERIFY(dex.pack().data() == samplePack()->data());
    }

    void undoingACopyKeepsItsId() {
        const DexDriver dex(samplePack());
        dex.lookUp("Razor");
        dex.click("copyEntry");
        const CreatureId id = dex.pack().creatures.find(QString("Razor copy"))->id;
        dex.press(QKeySequence::Undo);
        QVERIFY(dex.pack().creatures[id].retired);
    }

    void anotherProgramsEditIsNotOverwritten() {
        const DexDriver dex(samplePack());
        editEntry(dex, "Flare");
        Move theirs = flareIn(dex);
        theirs.power = 70;
        Workspace(dex.file("library.sqlite")).editPack({{{flareIn(dex), theirs}}});
        dex.fillIn("power", "80");
        QVERIFY(dex.dismissMessage().contains("Another window"));
        QCOMPARE(flareIn(dex).power, 70);
        QCOMPARE(dex.find("power")->property("value"), 70);
    }

    void aPictureIsChosenOrImportedSmall() {
        const DexDriver dex(samplePack());
        editEntry(dex, "Razor");
        dex.choose("picture", "Timboar");
        QCOMPARE(dex.pack().creatures[CreatureId{4}].picture, "timboar");
        QImage photo(900, 450, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(photo.save(dex.file("photo.bmp")));
        dex.click("importPicture");
        dex.chooseFile(dex.file("photo.bmp"));
        const auto picture = [&] { return dex.pack().creatures[CreatureId{4}].picture; };
        QTRY_VERIFY(picture().startsWith(pngPicturePrefix));
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(picture().section(',', 1).toLatin1()), "PNG").size(),
                 QSize(224, 112));
    }

    void aHugePictureIsRefusedWithTheLimit() {
        const DexDriver dex(samplePack());
        editEntry(dex, "Razor");
        QImage poster(8'000, 4'001, QImage::Format_Mono);
        poster.fill(0);
        QVERIFY(poster.save(dex.file("poster.png")));
        dex.click("importPicture");
        dex.chooseFile(dex.file("poster.png"));
        QVERIFY(dex.dismissMessage().contains("limit of 32000000 pixels"));
    }

    void tabReachesEveryControlAndEachHasAName() {
        const DexDriver dex(samplePack());
        editEntry(dex, "Guiredaro");
        QStringList reached;
        for (int step = 0; step < 90; ++step) {
            dex.press(Qt::Key_Tab);
            const QWidget* focused = QApplication::focusWidget();
            QVERIFY2(!focused->accessibleName().isEmpty() || focused->inherits("QAbstractButton"),
                     qPrintable(focused->objectName()));
            reached << focused->objectName();
        }
        for (const FieldSpec& field : fieldsOf(ListKind::Creatures)) {
            if (const QWidget* control = dex.lookFor(field.path());
                control != nullptr && control->isEnabled())
                QVERIFY2(reached.contains(field.path()), field.key);
        }
    }
};

TENSAI_SUITE(DexEditingTest)

} // namespace tensai::test

#include "dex_editing_test.moc"
