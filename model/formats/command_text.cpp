#include "model/formats/command_text.h"

#include "model/names.h"
#include "model/terms.h"

namespace tensai {

QString writeCommand(Command command) {
    const auto withPlace = [&](const char* verb) { return verb + QString::number(command.place() + 1); };
    switch (command.kind()) {
    case CommandKind::Use: return keyOf(command.slot());
    case CommandKind::Rest: return "rest";
    case CommandKind::Switch: return withPlace("switch ");
    case CommandKind::TradeWeapon: return withPlace("trade weapon ");
    case CommandKind::TradeTrinket: return withPlace("trade trinket ");
    case CommandKind::Wait: return "wait";
    }
    Q_UNREACHABLE();
}

std::optional<Command> parseCommand(const QString& text) {
    const QString folded = foldName(text);
    for (int number = 0; number < Command::count; ++number) {
        if (writeCommand(Command::numbered(number)) == folded)
            return Command::numbered(number);
    }
    return std::nullopt;
}

} // namespace tensai
