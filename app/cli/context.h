#pragma once

#include "app/core/files.h"
#include "app/core/workspace.h"
#include "db/library.h"
#include "model/position.h"

#include <string>

namespace tensai::cli {

/// The options that every command takes.
struct GlobalOptions {
    std::string pack;
    std::string library;
    int threads = 0; ///< 0 when not given.
    bool json = false;
};

/// What a command works with. Nothing is opened until it is asked for. A path of "-" is standard input.
/// Whatever fails throws an `Error` that names the file.
class Context {
public:
    GlobalOptions options;

    /// That of `--pack`, without opening the library; or else the library's current pack.
    const PackPtr& pack();

    /// The library, with the pack of `--pack` stored in it and in use.
    Workspace& workspace();

    /// The library alone, which `--pack` adds nothing to.
    db::Library& library();
    QString libraryPath() const;

    /// `--threads`, but at most one for each core.
    int threads() const;

    PackPtr packFrom(const std::string& path);
    QString textFrom(const std::string& path, qint64 limit = maxInputBytes);

    /// Team text or codes. What was passed over goes to standard error.
    std::vector<Team> teamsFrom(const std::string& path);

    /// Exactly one team, with at least one member.
    Team teamFrom(const std::string& path);

    /// One position, many as JSON Lines, or a copied calculation.
    std::vector<Position> positionsFrom(const std::string& path);

    /// Runs `read`, and names the file in any `Error` that it throws.
    static auto within(const std::string& path, const auto& read) {
        try {
            return read();
        } catch (const Error& error) {
            throw error.within(placeOfFile(QString::fromStdString(path)));
        }
    }

    /// Makes the program exit with 1, although the command has run to its end.
    void markFailed() { failed_ = true; }
    bool failed() const { return failed_; }

private:
    QString claimInput(const std::string& path);

    PackPtr pack_;
    std::unique_ptr<Workspace> workspace_;
    std::optional<db::Library> library_;
    bool standardInputRead_ = false;
    bool failed_ = false;
};

} // namespace tensai::cli
