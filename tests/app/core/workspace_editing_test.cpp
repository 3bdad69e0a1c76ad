#include "app/core/workspace.h"
#include "model/new_entries.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class WorkspaceEditingTest : public QObject {
    Q_OBJECT

    static PackEdit settingFlare(const Workspace& workspace, int Move::* field, int value) {
        const Move& flare = workspace.pack()->moves[MoveId{8}];
        Move changed = flare;
        changed.*field = value;
        return {{{flare, changed}}};
    }

private slots:
    void whatIsStoredIsWhatIsInUse() {
        const ScratchLibrary scratch;
        Workspace workspace(scratch.path, samplePack());
        for (const ListKind list : every<ListKind>)
            workspace.editPack(addingEntry(workspace.pack()->data(), list));
        workspace.editPack(
            addingSignatureMove(workspace.pack()->data(), workspace.pack()->data().creatures[0]));
        workspace.editPack({.name = PackEdit::Renaming{"Sample", "Ours"}});
        QCOMPARE(workspace.pack()->moves.size(), samplePack()->moves.size() + 2);
        QVERIFY(workspace.packReader()(workspace.packId())->data() == workspace.pack()->data());
        QCOMPARE(workspace.packs().back().revision, workspace.pack()->revision());
    }

    void twoProgramsNeverOverwriteEachOther() {
        const ScratchLibrary scratch;
        Workspace first(scratch.path, samplePack());
        Workspace second(scratch.path, samplePack());
        first.editPack(settingFlare(first, &Move::power, 80));
        QVERIFY(failureOf([&] { second.editPack(settingFlare(second, &Move::power, 70)); }).contains("“80”"));
        second.editPack(settingFlare(second, &Move::cost, 45));
        first.refresh();
        QCOMPARE(first.pack()->moves[MoveId{8}].power, 80);
        QCOMPARE(first.pack()->moves[MoveId{8}].cost, 45);
    }

    void editsThatAreShownNeverStepBackWhileTheyAreSaved() {
        const ScratchLibrary scratch;
        Workspace workspace(scratch.path, samplePack());
        QList<int> shown;
        connect(&workspace, &Workspace::packChanged, this,
                [&] { shown << workspace.pack()->moves[MoveId{8}].power; });
        for (const int power : {71, 72, 73})
            workspace.showAndSave(settingFlare(workspace, &Move::power, power), {});
        workspace.queue().finish();
        QCOMPARE(shown, QList({71, 72, 73}));
        QCOMPARE(workspace.packReader()(workspace.packId())->moves[MoveId{8}].power, 73);
    }

    void onlyACopyOfTheStarterPackIsEdited() {
        const ScratchLibrary scratch;
        Workspace workspace(scratch.path);
        workspace.setHouseRules(withGentlerElements({}));
        const std::vector<SavedTeam> teams = workspace.library().teams().all();
        const PackEdit edit = addingEntry(workspace.pack()->data(), ListKind::Moves);
        QVERIFY(failureOf([&] { workspace.editPack(edit); }).contains("starter pack"));
        QVERIFY(failureOf([&] {
                    workspace.copyPack(starterPack()->name(), Workspace::Teams::Move, {});
                }).contains("already"));

        workspace.copyPack("Mine", Workspace::Teams::Move, edit);
        QCOMPARE(workspace.pack()->family(), starterPack()->family());
        QCOMPARE(workspace.pack()->rules().elementStrong, 150);
        QCOMPARE(workspace.pack()->moves.size(), starterPack()->moves.size() + 1);
        QVERIFY(workspace.library().packs().content(workspace.library().packs().starter()) ==
                starterPack()->data());
        QCOMPARE(workspace.teamsOfPack(), std::ssize(teams));
        QVERIFY(std::ranges::equal(workspace.library().teams().all(), teams, db::holdTheSame));
        QCOMPARE(Workspace(scratch.path).pack()->name(), "Mine");
    }

    void teamsMayStayWithTheStarterPack() {
        const ScratchLibrary scratch;
        Workspace workspace(scratch.path);
        workspace.copyPack(workspace.nameForCopy(), Workspace::Teams::Stay, {});
        QCOMPARE(workspace.teamsOfPack(), 0);
        QCOMPARE(workspace.library().teams().fitting(*workspace.pack()).teams.size(), starterTeams().size());
    }
};

TENSAI_SUITE(WorkspaceEditingTest)

} // namespace tensai::test

#include "workspace_editing_test.moc"
