#include "app/core/library_queue.h"
#include "db/backups.h"
#include "db/schema/upgrade.h"
#include "db/sql/transaction.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace tensai;
using namespace tensai::test;

namespace {

/// Endless work in steps that each show in one commit, starting without a library.
struct Work {
    virtual ~Work() = default;

    /// Steps count from 1.
    virtual void step(const QString& path, int number) = 0;

    /// Opens the library. Gives how many steps it holds, or nothing if one is there only in part.
    virtual std::optional<int> stepsFound(const QString& path) const = 0;

    db::Edition edition = editionWith();
};

Team teamOfStep(int number) {
    Team team = twoMemberTeam(QString::number(number));
    team.members.resize(1 + (number % teamSize), {CreatureId{2}, {}, team.name});
    return team;
}

/// As the window does: edits are queued without waiting, and count once the status bar would say "Saved".
struct Saving : Work {
    Saving() {
        edition.firstTeams = [] { return std::vector{teamOfStep(0)}; };
    }

    void step(const QString& path, int number) override {
        if (!open) {
            open.emplace(path, edition);
            queue.emplace(*open);
            shown = open->teams().all().front();
        }
        edit({.id = shown.id, .folder = QString::number(number), .team = shown.team, .pack = shown.pack});
        edit({.id = shown.id, .team = teamOfStep(number), .pack = shown.pack});
        while (queue->state() != LibraryQueue::State::Saved)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    std::optional<int> stepsFound(const QString& path) const override {
        const std::vector<SavedTeam> teams = db::Library(path, edition).teams().all();
        const int steps = teams.at(0).team.name.toInt();
        return teams.size() == 1 && teams.front().team == teamOfStep(steps) ? std::optional(steps)
                                                                            : std::nullopt;
    }

    void edit(const SavedTeam& after) {
        const db::TeamChange change{std::exchange(shown, after), after};
        const auto write = [change](db::Library& library) {
            library.teams().write({&change, 1});
            return nullptr;
        };
        queue->save(&*queue, write, [](const Error& error) { qFatal("%s", error.what()); });
    }

    std::optional<db::Library> open;
    std::optional<LibraryQueue> queue;
    SavedTeam shown;
};

/// Opens and closes the library each time, as the command line does.
struct Importing : Work {
    static constexpr std::size_t teamsPerStep = 100;

    static PackData packOfStep(int number) {
        PackData data = samplePack()->data();
        data.name = QString::number(number);
        return data;
    }

    void step(const QString& path, int number) override {
        const db::Library library(path, edition);
        db::Transaction transaction(library.connection());
        library.teams().add(library.packs().add(packOfStep(number)),
                            std::vector(teamsPerStep, teamOfStep(number)));
        transaction.commit();
    }

    std::optional<int> stepsFound(const QString& path) const override {
        const db::Library library(path, edition);
        const std::vector<PackSummary> packs = library.packs().all();
        const int steps = static_cast<int>(packs.size()) - 1;
        std::vector<Team> expected;
        for (int number = 1; number <= steps; ++number) {
            if (library.packs().content(packs[number].id) != packOfStep(number))
                return std::nullopt;
            expected.insert(expected.end(), teamsPerStep, teamOfStep(number));
        }
        const bool whole = std::ranges::equal(library.teams().all(), expected, {}, &SavedTeam::team);
        return whole ? std::optional(steps) : std::nullopt;
    }
};

struct Upgrading : Work {
    Upgrading() {
        edition.firstTeams = [] { return std::vector(20, twoMemberTeam("Team")); };
    }

    db::Edition editionOfStep(int number) const {
        db::Edition later = edition;
        later.migrations.insert(later.migrations.end(), number,
                                "UPDATE teams SET folder = folder || '+';\n"
                                "DROP TABLE IF EXISTS rebuilt;\n"
                                "CREATE TABLE rebuilt AS SELECT * FROM moves, members;\n");
        return later;
    }

    void step(const QString& path, int number) override {
        if (number == 1)
            db::Library(path, edition).teams().all();
        db::Library(path, editionOfStep(number)).teams().all();
    }

    std::optional<int> stepsFound(const QString& path) const override {
        db::Connection connection(path);
        const int steps =
            std::max(0, db::schemaVersion(connection) - static_cast<int>(edition.migrations.size()));
        const std::vector<SavedTeam> teams = db::Library(path, editionOfStep(steps)).teams().all();
        const auto isUpgraded = [&](const SavedTeam& saved) {
            return saved.folder.size() == steps && saved.team == twoMemberTeam("Team");
        };
        const std::vector<db::Backup> backups = db::backupsOf(path);
        const bool whole = std::ranges::count_if(teams, isUpgraded) == 20 &&
                           (steps == 0 || !backups.empty()) &&
                           std::ranges::none_of(backups, db::isDamaged, &db::Backup::path);
        return whole ? std::optional(steps) : std::nullopt;
    }
};

[[noreturn]] void workUntilKilled(Work& work, const QString& path, int reports) noexcept {
    int number = 1;
    try {
        do
            work.step(path, number++);
        while (write(reports, "+", 1) == 1);
    } catch (const std::exception& error) {
        qWarning("%s", error.what());
    }
    _exit(1);
}

/// Kills a working child at a random moment. Gives the steps that it reported, or nothing if it failed first.
std::optional<int> stepsReported(Work& work, const QString& path, QRandomGenerator& random) {
    std::array<int, 2> ends{};
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0)
        return std::nullopt;
    close(ends[child == 0 ? 0 : 1]);
    if (child == 0)
        workUntilKilled(work, path, ends[1]);

    int reported = 0;
    char report = 0;
    for (const int headStart = random.bounded(4); reported < headStart && read(ends[0], &report, 1) == 1;)
        ++reported;
    usleep(random.bounded(50'000));
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    while (read(ends[0], &report, 1) == 1)
        ++reported;
    close(ends[0]);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL ? std::optional(reported) : std::nullopt;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    /// TENSAI_KILLS sets the number of kills, which the three kinds of work share.
    static void killWhile(Work&& work) {
        const int kills = std::max(36, qEnvironmentVariableIntValue("TENSAI_KILLS"));
        QRandomGenerator random(7);
        for (int round = 0; round * 3 < kills; ++round) {
            const ScratchLibrary scratch;
            const std::optional<int> reported = stepsReported(work, scratch.path, random);
            QVERIFY(reported);
            const std::optional<int> found = work.stepsFound(scratch.path);
            QVERIFY(found);
            // The kill may fall between a commit and its report.
            QVERIFY2(*found == *reported || *found == *reported + 1,
                     qPrintable(QString("%1 reported, %2 found").arg(*reported).arg(*found)));
            QVERIFY(!db::isDamaged(scratch.path));
        }
    }

private slots:
    void saving() { killWhile(Saving()); }
    void importing() { killWhile(Importing()); }
    void upgrading() { killWhile(Upgrading()); }
};

TENSAI_SUITE(KillTest)

#include "kill_test.moc"
