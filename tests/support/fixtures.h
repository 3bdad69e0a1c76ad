#pragma once

#include "model/pack.h"

#include <QByteArray>
#include <QString>

namespace tensai::test {

/// The path of a file under tests/data.
QString dataPath(const QString& name);
QByteArray readData(const QString& name);

/// The path of the built `tensai` or `tensai-cli`.
QString programPath(const QString& name);

/// A pack file under tests/data, read once.
PackPtr dataPack(const QString& name);

/// Seven creatures whose numbers never change, unlike the starter pack's.
PackPtr samplePack();

} // namespace tensai::test
