#pragma once

#include "model/command.h"

#include <QString>

#include <optional>

namespace tensai {

/// As formats spell it: "move 1", "trade weapon 3".
QString writeCommand(Command command);

std::optional<Command> parseCommand(const QString& text);

} // namespace tensai
