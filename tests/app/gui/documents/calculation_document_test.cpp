#include "app/gui/documents/calculation_document.h"
#include "calc/preview/editing.h"
#include "model/starter.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/sample_members.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace tensai::test {

class CalculationDocumentTest : public QObject {
    Q_OBJECT

    /// A saved team of Guiredaro and Tortoice against a lone Razor.
    struct Desk {
        Desk() {
            document.edit("set up", [&](gui::Worksheet& sheet) {
                sheet.setTeam(*samplePack(), Side::First, teams.find(saved)->team, saved);
                sheet.setTeam(*samplePack(), Side::Second, {{}, {sampleRazor()}});
            });
        }

        const Combatant& mine() const { return document.sheet().party(Side::First).onField(); }
        void hurtMine(int hp) {
            document.edit(
                "hurt", [&](gui::Worksheet& sheet) { sheet.party(Side::First).onField().condition.hp = hp; });
        }
        void rebuildMine(const Member& member) {
            document.edit("build", [&](gui::Worksheet& sheet) {
                sheet.setMember(*samplePack(), Side::First, 0, member);
            });
        }
        void editSaved(const std::vector<Member>& members) { teams.edit(saved, {"Bears", members}, "edit"); }

        QTemporaryDir folder;
        Workspace workspace{folder.filePath("library.sqlite"), samplePack()};
        gui::TeamsDocument teams{workspace};
        TeamId saved = addTeamsTo(teams, {{"Bears", {sampleGuiredaro(), sampleTortoice()}}}).front();
        gui::CalculationDocument document{workspace, teams};
    };

private slots:
    void anEditIsRememberedLaterNotAtOnce() {
        Desk desk;
        Member bruno = sampleGuiredaro();
        bruno.nickname = "Bruno";
        desk.rebuildMine(bruno);
        QVERIFY(!desk.workspace.recall("calculator/sample"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.workspace.recall("calculator/sample"), 60'000);
        QVERIFY(gui::CalculationDocument(desk.workspace, desk.teams).sheet() == desk.document.sheet());
    }

    void aMemoryThatCannotBeReadGivesAWarningAndAFreshStart() {
        Desk desk;
        desk.workspace.remember("calculator/sample", "{]");
        const gui::CalculationDocument reopened(desk.workspace, desk.teams);
        QSignalSpy warnings(&reopened, &gui::CalculationDocument::warned);
        QVERIFY(warnings.wait());
        QCOMPARE(reopened.sheet().rosters[Side::First].name, "Bears");
    }

    void aSideFollowsItsSavedTeamAndKeepsItsConditions() {
        Desk desk;
        desk.hurtMine(100);
        desk.editSaved({sampleRazor(), sampleGuiredaro("Fire Amulet")});
        QVERIFY(desk.mine().member == sampleGuiredaro("Fire Amulet"));
        QCOMPARE(desk.mine().condition.hp, 100);
        desk.document.undoStack().undo();
        QVERIFY(desk.mine().member == sampleGuiredaro("Fire Amulet"));
        QCOMPARE(desk.mine().condition.hp, 360);
    }

    void anEditedSideStaysAsItIs() {
        Desk desk;
        desk.rebuildMine(sampleGuiredaro("Blood Gem"));
        desk.editSaved({sampleRazor()});
        desk.teams.remove({desk.saved});
        QVERIFY(desk.mine().member == sampleGuiredaro("Blood Gem"));
    }

    void aUsedUpWeaponIsStillPartOfTheBuild() {
        Desk desk;
        const Member medic = sampleMember("Guiredaro", {"Bear Hug"}, "Health Pack");
        desk.editSaved({medic});
        desk.document.choose({Command::use(Slot::Weapon), Command::rest()});
        desk.document.play();
        QVERIFY(!desk.mine().member.build.weapon);
        QVERIFY(!desk.document.sheet().rosters[Side::First].edited);

        desk.rebuildMine(sampleMember("Guiredaro", {"Meteor Drop"}));
        QVERIFY(desk.document.sheet().rosters[Side::First].members.front() ==
                sampleMember("Guiredaro", {"Meteor Drop"}, "Health Pack"));
    }

    void aBuildIsSavedBackToItsOwnPlace() {
        const Member rich = sampleGuiredaro("Fire Amulet");
        const auto savedBack = [](const std::vector<Member>& saved, const std::vector<Member>& side) {
            return withBuildSavedBack({{}, saved}, gui::Roster{.members = side}, 0).value_or(Team{}).members;
        };
        QVERIFY(savedBack({sampleRazor(), sampleGuiredaro()}, {rich}) == (std::vector{sampleRazor(), rich}));
        QVERIFY(savedBack({sampleRazor()}, {rich}) == std::vector{rich});
        QVERIFY(savedBack({sampleRazor()}, {rich, sampleRazor()}) == (std::vector{sampleRazor(), rich}));
        QVERIFY(savedBack(std::vector(6, sampleRazor()), {rich, sampleRazor()}).empty());
    }

    void houseRulesRefitThePositionAndItsHistory() {
        Desk desk;
        desk.hurtMine(100);
        desk.workspace.setHouseRules({.essenceCap = 35});
        QCOMPARE(desk.mine().condition.bars[Essence::Eidos], 35);
        QCOMPARE(desk.document.scene()->grid.choices(Side::First)[1].hindrance, Hindrance::CannotPay);
        desk.document.undoStack().undo();
        QVERIFY(desk.mine().condition == (Condition{.hp = 360, .bars = {35, 35}}));
    }

    void eachFamilyOfPacksHasItsOwnCalculation() {
        Desk desk;
        desk.hurtMine(100);
        const PackId sample = desk.workspace.packId();
        const std::vector<PackSummary> packs = desk.workspace.packs();
        desk.workspace.choosePack(std::ranges::find(packs, true, &PackSummary::isStarter)->id);
        QVERIFY(membersOf(desk.document.sheet().party(Side::First)) == starterTeams().front().members);
        QVERIFY(!desk.document.undoStack().canUndo());
        desk.workspace.choosePack(sample);
        QCOMPARE(desk.mine().condition.hp, 100);
    }

    void aChoiceComesBackWhenItCanBePlayedAgain() {
        Desk desk;
        const Commands drop{Command::use(Slot::Move2), Command::rest()};
        desk.document.choose(drop);
        desk.document.edit("tire", [](gui::Worksheet& sheet) {
            sheet.party(Side::First).onField().condition.bars[Essence::Eidos] = 30;
        });
        QVERIFY(desk.document.cell()->commands == (Commands{Command::use(Slot::Move1), Command::rest()}));
        desk.document.undoStack().undo();
        QVERIFY(desk.document.cell()->commands == drop);
    }
};

TENSAI_SUITE(CalculationDocumentTest)

} // namespace tensai::test

#include "calculation_document_test.moc"
