#pragma once

#include "tests/bench/support/timing.h"

#include <QDir>

namespace tensai::bench {

/// Runs a script of peers/ from where `run` has installed it, and returns the number that it prints.
inline double runPeer(const QString& script) {
    return outputOf("node", {QDir(qEnvironmentVariable("TENSAI_PEERS")).filePath(script)})
        .trimmed()
        .toDouble();
}

} // namespace tensai::bench
