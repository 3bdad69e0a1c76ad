#pragma once

#include "tests/support/fixtures.h"

#include <QProcess>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

namespace tensai::test {

struct CliRun {
    int exitCode = -1; ///< -1 after a crash or a hang.
    QString out;
    QString err;

    /// Of output that has one JSON value a line.
    std::vector<nlohmann::json> jsonLines() const;
};

/// The real `tensai-cli`, with a data folder of its own that is also its working folder.
class CommandLine {
public:
    CliRun run(const QStringList& arguments, const QByteArray& input = {}) const;

    /// With `--pack` and the sample pack.
    CliRun runOnSample(const QStringList& arguments, const QByteArray& input = {}) const;

    /// For tests that connect the process themselves.
    void start(QProcess& process, const QStringList& arguments) const;
    static CliRun finish(QProcess& process, const QByteArray& input = {});

    QString path(const QString& name) const { return folder_.filePath(name); }
    bool hasWrittenNothing() const { return QDir(folder_.path()).isEmpty(); }

private:
    QTemporaryDir folder_;
};

} // namespace tensai::test
