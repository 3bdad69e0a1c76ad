#pragma once

#include "model/position.h"

#include <QByteArray>

#include <string>

namespace tensai {

/// Exactly one position. Throws an `Error`.
Position readPosition(const Pack& pack, const QByteArray& json);

/// One position, or many as JSON Lines. Throws an `Error`.
std::vector<Position> readPositions(const Pack& pack, const QByteArray& json);

/// On one line.
std::string writePosition(const Pack& pack, const Position& position);

} // namespace tensai
