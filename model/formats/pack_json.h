#pragma once

#include "model/pack.h"

#include <QByteArray>

namespace tensai {

inline constexpr int packFormat = 1;
inline constexpr qsizetype maxPackBytes = qsizetype{16} * 1024 * 1024;

/// Throws an `Error` with the place of each problem.
PackPtr readPack(const QByteArray& json);

class JsonNode;

/// A pack that is part of a larger document.
PackPtr readPack(const JsonNode& node);

/// One entry a line, without whatever is at its default.
QByteArray writePack(const PackData& data);

} // namespace tensai
