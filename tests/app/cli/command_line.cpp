#include "tests/app/cli/command_line.h"

namespace tensai::test {

std::vector<nlohmann::json> CliRun::jsonLines() const {
    std::vector<nlohmann::json> values;
    for (const QString& line : out.split('\n', Qt::SkipEmptyParts))
        values.push_back(nlohmann::json::parse(line.toStdString()));
    return values;
}

CliRun CommandLine::run(const QStringList& arguments, const QByteArray& input) const {
    QProcess process;
    start(process, arguments);
    return finish(process, input);
}

CliRun CommandLine::runOnSample(const QStringList& arguments, const QByteArray& input) const {
    return run(arguments + QStringList{"--pack", dataPath("sample-pack.json")}, input);
}

void CommandLine::start(QProcess& process, const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", folder_.path());
    environment.insert("LC_ALL", "C.UTF-8");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(programPath("tensai-cli"), arguments);
}

CliRun CommandLine::finish(QProcess& process, const QByteArray& input) {
    constexpr int patienceMs = 300'000;
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace tensai::test
