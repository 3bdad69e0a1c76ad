#include "app/gui/documents/teams_document.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/bad_disks.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace tensai;
using namespace tensai::test;
using gui::TeamsDocument;

class TeamsDocumentTest : public QObject {
    Q_OBJECT

    /// A document with one team, and another program on the same library.
    struct Desk : ScratchLibrary {
        Workspace workspace{path, samplePack()};
        TeamsDocument document{workspace};
        QUndoStack& stack = document.undoStack();
        db::Library other{path};
        TeamId id = addTeamsTo(document, {twoMemberTeam("First")}, "Ladder").front();
        QSignalSpy added{&document, &TeamsDocument::teamsAdded};
        QSignalSpy changed{&document, &TeamsDocument::teamsChanged};
        QSignalSpy removed{&document, &TeamsDocument::teamsRemoved};
        QSignalSpy warned{&document, &TeamsDocument::warned};

        void rename(const QString& name, TeamsDocument::Merge merge = TeamsDocument::Merge::No) {
            document.edit(id, twoMemberTeam(name), "Rename", merge);
        }

        /// The names, provided that the document and the file come to agree in everything.
        QStringList names() {
            workspace.queue().finish();
            const auto same = [](const auto& shown, const SavedTeam& saved) {
                return shown.first == saved.id && shown.second.pack == saved.pack &&
                       db::holdTheSame(shown.second, saved);
            };
            if (!std::ranges::equal(document.teams(), other.teams().fitting(*samplePack()).teams, same))
                return {"The document differs from the file."};
            return sampleTeamNames(other);
        }

        void refresh() {
            document.refresh();
            workspace.queue().finish();
        }
    };

private slots:
    void everyEditIsSavedUndoneAndRedone() {
        Desk desk;
        const auto state = [&] {
            desk.workspace.queue().finish();
            const auto saved = desk.other.teams().find(desk.id);
            return saved ? saved->folder + '/' + desk.names().join(',') : desk.names().join(',');
        };
        desk.rename("Second");
        desk.document.moveToFolder({desk.id}, "Ideas");
        desk.document.remove({desk.id, desk.id});
        const QStringList states{"", "Ladder/First", "Ladder/Second", "Ideas/Second", ""};
        for (const int index : {4, 3, 2, 1, 0, 1, 2, 3, 4, 1}) {
            desk.stack.setIndex(index);
            QCOMPARE(state(), states[index]);
        }
        QVERIFY(desk.document.find(desk.id)->team == twoMemberTeam("First"));
        QVERIFY(desk.warned.isEmpty());
    }

    void eachEditIsSignalledOnce() {
        Desk desk;
        desk.rename("Second");
        desk.document.remove({desk.id});
        desk.stack.undo();
        for (const QSignalSpy* spy : {&desk.changed, &desk.removed, &desk.added}) {
            QCOMPARE(spy->size(), 1);
            QVERIFY(spy->front().front().value<std::vector<TeamId>>() == std::vector{desk.id});
        }
    }

    void anEditThatChangesNothingIsNoStep() {
        Desk desk;
        desk.rename("First");
        desk.document.moveToFolder({desk.id}, "Ladder");
        desk.document.remove({TeamId{999}});
        QVERIFY(addTeamsTo(desk.document, {}).empty());
        QCOMPARE(desk.stack.count(), 1);
    }

    void typingIsOneStep() {
        Desk desk;
        for (const char* name : {"A", "As", "Ash"})
            desk.rename(name, TeamsDocument::Merge::WithPrevious);
        QCOMPARE(desk.stack.count(), 2);
        desk.stack.undo();
        QCOMPARE(desk.names(), {"First"});
        desk.stack.redo();
        QCOMPARE(desk.names(), {"Ash"});

        desk.rename("First", TeamsDocument::Merge::WithPrevious);
        QCOMPARE(desk.stack.count(), 1);
        QCOMPARE(desk.names(), {"First"});
    }

    void editsOfDifferentTeamsDoNotMerge() {
        Desk desk;
        const TeamId twin = addTeamsTo(desk.document, {twoMemberTeam("Same")}, "Ladder").front();
        desk.rename("Same");
        desk.document.edit(twin, twoMemberTeam("Twin"), "Rename", TeamsDocument::Merge::WithPrevious);
        desk.stack.undo();
        QCOMPARE(desk.names(), QStringList({"Same", "Same"}));
    }

    void editsThatCannotBeWrittenAreKeptInOrder() {
        Desk desk;
        const QSignalSpy stuck(&desk.workspace.queue(), &LibraryQueue::gotStuck);
        {
            const FullDisk full;
            desk.rename("Second");
            desk.document.remove({desk.id});
            desk.stack.undo();
            QVERIFY(failureOf([&] { addTeamsTo(desk.document, {Team{}}); }).contains("full"));
            desk.rename("Third");
            desk.workspace.queue().finish();
        }
        QCOMPARE(stuck.size(), 1);
        QCOMPARE(sampleTeamNames(desk.other), {"First"});
        QCOMPARE(desk.names(), {"Third"});
        desk.stack.undo();
        QCOMPARE(desk.names(), {"Second"});
    }

    void anEditThatTheLibraryRefusesIsTakenBack() {
        Desk desk;
        Team team = twoMemberTeam("Greedy");
        team.members.front().build.moves.push_back(MoveId{4});
        desk.document.edit(desk.id, team, "Learn");
        QCOMPARE(desk.names(), {"First"});
        QVERIFY(desk.warned.value(0).value(0).toString().contains("at most 3 moves"));
    }

    void aReadingThatAnEditOvertakesDoesNotUndoIt() {
        Desk desk;
        addTeam(desk.other, "Theirs");
        connect(&desk.workspace, &Workspace::libraryChanged, this, [&] { desk.rename("Second"); });
        desk.refresh();
        QCOMPARE(desk.names(), QStringList({"Second", "Theirs"}));
    }

    void damageIsToldApart() {
        Desk desk;
        const QSignalSpy damage(&desk.workspace.queue(), &LibraryQueue::foundDamage);
        desk.other.connection().run("PRAGMA wal_checkpoint(TRUNCATE)");
        damageTeams(desk.path);
        desk.other.settings().set("page", "makes the document read the file afresh");
        desk.rename("Kept for export");
        QTRY_COMPARE(damage.size(), 1);
        QCOMPARE(desk.document.find(desk.id)->team.name, "Kept for export");
    }

    void refreshTellsExactlyWhatOthersChanged() {
        Desk desk;
        const SavedTeam theirs = addTeam(desk.other, "Theirs");
        desk.refresh();
        QCOMPARE(desk.added.size(), 1);
        QVERIFY(desk.changed.isEmpty());

        deleteTeam(desk.other, theirs);
        renameTeam(desk.other, *desk.document.find(desk.id), "Renamed");
        desk.refresh();
        QCOMPARE(desk.names(), {"Renamed"});
        QCOMPARE(desk.added.size(), 1);
        QCOMPARE(desk.changed.size(), 1);
        QCOMPARE(desk.removed.size(), 1);
    }

    void aConflictKeepsBothVersions() {
        Desk desk;
        renameTeam(desk.other, *desk.document.find(desk.id), "Theirs");
        desk.rename("Mine");
        QCOMPARE(desk.names(), QStringList({"Mine", "Theirs (other version)"}));
        QVERIFY(desk.warned.value(0).value(0).toString().contains("Theirs (other version)"));
    }

    void undoNeverOverwritesAnothersEdit() {
        for (const int steps : {1, 2}) {
            Desk desk;
            desk.rename("Mine");
            QCOMPARE(desk.names(), {"Mine"});
            renameTeam(desk.other, *desk.document.find(desk.id), "Theirs");
            desk.refresh();
            desk.stack.setIndex(2 - steps);
            QCOMPARE(desk.names(), QStringList({"First", "Theirs (other version)"}).last(3 - steps));
            QCOMPARE(desk.warned.size(), 1);
        }
    }

    void teamsFollowThePackInUse() {
        Desk desk;
        const QSignalSpy reloaded(&desk.document, &TeamsDocument::reloaded);
        QCOMPARE(desk.document.teamsOfOtherPacks(), 4);
        desk.workspace.setHouseRules(withGentlerElements({}));
        QVERIFY(desk.stack.canUndo());

        desk.workspace.importPack(Pack(sampleWithoutBrinefin()));
        QVERIFY(desk.document.teams().empty());
        QCOMPARE(desk.document.teamsOfOtherPacks(), 5);
        QVERIFY(!desk.stack.canUndo());
        QCOMPARE(reloaded.size(), 2);
    }

    void anAdditionIsAnsweredThoughThePackChangesFirst() {
        Desk desk;
        const Refusal fail = [](const Error& error) { QFAIL(error.what()); };
        std::vector<TeamId> added;
        desk.workspace.importPack(Pack(sampleWithoutBrinefin()), {this, {}, fail});
        desk.document.add({twoMemberTeam("Late")}, {}, "Add",
                          {this, [&](const std::vector<TeamId>& ids) { added = ids; }, fail});
        desk.workspace.queue().finish();
        QCOMPARE(added.size(), 1U);
        QCOMPARE(desk.other.teams().find(added.front()).value().team.name, "Late");
    }

    void anEditMovesTheTeamToThePackInUse() {
        Desk desk;
        const PackId first = desk.workspace.packId();
        PackData larger = samplePack()->data();
        larger.trinkets.back().id = TrinketId{2'000};
        desk.workspace.importPack(Pack(larger));

        Team team = twoMemberTeam("First");
        team.members.front().build.trinket = TrinketId{2'000};
        desk.document.edit(desk.id, team, "Choose");
        desk.workspace.queue().finish();
        QCOMPARE(desk.other.teams().find(desk.id).value().pack, desk.workspace.packId());
        desk.stack.undo();
        desk.workspace.queue().finish();
        QCOMPARE(desk.other.teams().find(desk.id).value().pack, first);
    }

    void restoredTeamsAppear() {
        Desk desk;
        const db::Backup backup = db::backUp(desk.path);
        desk.rename("Second");
        desk.workspace.restore(backup.path);
        QCOMPARE(desk.names(), QStringList({"Second", "First"}));
        QCOMPARE(desk.added.size(), 1);
    }
};

TENSAI_SUITE(TeamsDocumentTest)

#include "teams_document_test.moc"
