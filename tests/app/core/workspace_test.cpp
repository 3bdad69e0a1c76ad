#include "app/core/member_lists.h"
#include "app/core/workspace.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace tensai;
using namespace tensai::test;

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultLibraryIsInTheDataFolder() {
        QCOMPARE(Workspace::defaultLibraryPath(),
                 qEnvironmentVariable("XDG_DATA_HOME") + "/tensai-lab/library.sqlite");
    }

    void everythingIsThereAfterARestart() {
        const ScratchLibrary scratch;
        {
            Workspace workspace(scratch.path);
            QVERIFY(workspace.pack()->data() == starterPack()->data());
            const QSignalSpy changed(&workspace, &Workspace::packChanged);
            workspace.importPack(*samplePack());
            workspace.importPack(*samplePack());
            QCOMPARE(changed.size(), 1);
            workspace.setHouseRules(withGentlerElements({}));
            QCOMPARE(changed.size(), 2);
            workspace.remember("page", "calculator");
        }
        Workspace workspace(scratch.path);
        QCOMPARE(workspace.pack()->name(), "Sample");
        QCOMPARE(workspace.pack()->rules().elementStrong, 150);
        QCOMPARE(workspace.packRules().elementStrong, 200);
        QCOMPARE(workspace.recall("page"), "calculator");
        QCOMPARE(workspace.packs().size(), 2U);

        workspace.choosePack(workspace.packs().front().id);
        QVERIFY(Workspace(scratch.path).pack()->data() == starterPack()->data());
    }

    void aSessionPackIsStoredButNotMadeCurrent() {
        const ScratchLibrary scratch;
        QCOMPARE(Workspace(scratch.path, samplePack()).pack()->name(), "Sample");
        const Workspace workspace(scratch.path);
        QCOMPARE(workspace.pack()->name(), starterPack()->name());
        QCOMPARE(workspace.packs().size(), 2U);
    }

    void aListOfMembersKeepsWhatAnotherWindowChanged() {
        const ScratchLibrary scratch;
        const Member first{CreatureId{1}};
        const Member second{CreatureId{2}};
        const Member theirs{CreatureId{3}};
        const Member mine{CreatureId{4}};
        const std::vector seen{first, second};
        Workspace workspace(scratch.path, samplePack());
        rememberMembers(workspace, MemberList::Opponents, {}, seen);
        workspace.queue().finish();
        {
            Workspace other(scratch.path, samplePack());
            rememberMembers(other, MemberList::Opponents, seen, std::vector{second, theirs});
        }
        rememberMembers(workspace, MemberList::Opponents, seen, std::vector{first, second, mine});
        QVERIFY(recallMembers(workspace, MemberList::Opponents) == std::vector({theirs, second, mine}));
    }

    void aFailureChangesNothing() {
        const ScratchLibrary scratch;
        Workspace workspace(scratch.path);
        const QSignalSpy changed(&workspace, &Workspace::packChanged);
        QVERIFY_THROWS_EXCEPTION(Error, workspace.choosePack(PackId{99}));
        QVERIFY_THROWS_EXCEPTION(Error, workspace.setHouseRules({.essenceCap = 0}));
        QVERIFY(changed.isEmpty());
        QVERIFY(Workspace(scratch.path).pack()->data() == starterPack()->data());
    }

    void refreshFollowsHouseRulesButNotTheCurrentPack() {
        const ScratchLibrary scratch;
        Workspace workspace(scratch.path);
        const QSignalSpy packChanged(&workspace, &Workspace::packChanged);
        const QSignalSpy libraryChanged(&workspace, &Workspace::libraryChanged);
        workspace.refresh();
        QVERIFY(libraryChanged.isEmpty());

        Workspace other(scratch.path);
        other.setHouseRules({.turnLimit = 7});
        other.importPack(*samplePack());
        workspace.refresh();
        workspace.refresh();
        QCOMPARE(workspace.pack()->name(), starterPack()->name());
        QCOMPARE(workspace.pack()->rules().turnLimit, 7);
        QCOMPARE(packChanged.size(), 1);
        QCOMPARE(libraryChanged.size(), 1);
    }
};

TENSAI_SUITE(WorkspaceTest)

#include "workspace_test.moc"
