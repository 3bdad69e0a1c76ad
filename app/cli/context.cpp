#include "app/cli/context.h"

#include "app/cli/console.h"
#include "app/core/files.h"
#include "model/formats/calculation_text.h"
#include "model/formats/pack_json.h"
#include "model/formats/position_json.h"
#include "model/formats/recognition.h"
#include "model/formats/team_text.h"
#include "model/text.h"

#include <QThread>

namespace tensai::cli {
namespace {

void printNotesOn(const std::string& path, const QStringList& notes) {
    for (const QString& note : notes)
        printNote(Problem{placeOfFile(QString::fromStdString(path)), note}.message());
}

} // namespace

const PackPtr& Context::pack() {
    if (!pack_)
        pack_ = options.pack.empty() ? workspace().pack() : packFrom(options.pack);
    return pack_;
}

Workspace& Context::workspace() {
    if (!workspace_) {
        if (!options.pack.empty() && !pack_)
            pack_ = packFrom(options.pack);
        workspace_ = std::make_unique<Workspace>(libraryPath(), pack_);
    }
    return *workspace_;
}

db::Library& Context::library() {
    if (workspace_)
        return workspace_->library();
    return library_ ? *library_ : library_.emplace(libraryPath());
}

QString Context::libraryPath() const {
    return options.library.empty() ? Workspace::defaultLibraryPath()
                                   : QString::fromStdString(options.library);
}

int Context::threads() const {
    const int cores = QThread::idealThreadCount();
    return options.threads > 0 ? std::min(options.threads, cores) : cores;
}

PackPtr Context::packFrom(const std::string& path) {
    const QByteArray json = readFile(claimInput(path), maxPackBytes);
    return within(path, [&] { return readPack(json); });
}

QString Context::textFrom(const std::string& path, qint64 limit) {
    return readTextFile(claimInput(path), limit);
}

std::vector<Team> Context::teamsFrom(const std::string& path) {
    const QString text = textFrom(path);
    const Pack& inUse = *pack();
    TeamsRead read = within(path, [&] { return readTeams(inUse, text); });
    printNotesOn(path, read.notes);
    return std::move(read.teams);
}

Team Context::teamFrom(const std::string& path) {
    const std::vector<Team> teams = teamsFrom(path);
    if (teams.size() > 1)
        throw Error(placeOfFile(QString::fromStdString(path)),
                    fill(Tr::tr("It holds %1 teams, and this command takes one."), teams.size()));
    if (teams.front().members.empty())
        throw Error(placeOfFile(QString::fromStdString(path)), Tr::tr("The team has no members."));
    return teams.front();
}

std::vector<Position> Context::positionsFrom(const std::string& path) {
    const QByteArray bytes = readFile(claimInput(path), maxPositionBytes);
    const Pack& inUse = *pack();
    return within(path, [&]() -> std::vector<Position> {
        if (bytes.contains('{') || recognise(QString::fromUtf8(bytes)) != TextKind::Calculation)
            return readPositions(inUse, bytes);
        const CalculationRead read = readCalculation(inUse, QString::fromUtf8(bytes));
        printNotesOn(path, read.notes);
        return {read.calculation.position};
    });
}

QString Context::claimInput(const std::string& path) {
    if (path == "-" && std::exchange(standardInputRead_, true))
        throw Error(placeOfFile(QString::fromStdString(path)),
                    Tr::tr("It can be read only once, so only one file may be “-”."));
    return QString::fromStdString(path);
}

} // namespace tensai::cli
