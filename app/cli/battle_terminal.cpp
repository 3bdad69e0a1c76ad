#include "app/cli/battle_terminal.h"

#include "app/cli/console.h"
#include "calc/battle/command_menu.h"
#include "calc/battle/sparring.h"
#include "calc/explain/phrases.h"
#include "model/error.h"
#include "model/formats/command_text.h"
#include "model/text.h"

#include <QRegularExpression>

namespace tensai::cli {
namespace {

QString menuLine(const MenuItem& item) {
    QStringList facts;
    if (item.move) {
        if (item.move->action)
            facts << labelOf(*item.move->action);
        facts << fill(Tr::tr("costs %1"), costText(*item.move));
    }
    if (!item.isUsable())
        facts << fill(Tr::tr("not now: %1"), item.hindrance);
    else if (!item.strikes.empty())
        facts << estimateText(item).toLower();
    const QString line = "  " + writeCommand(item.command).leftJustified(17) + item.name;
    return facts.isEmpty() ? line : fill(Tr::tr("%1 (%2)"), line, facts.join(", "));
}

/// One round's talk with whoever is at the keyboard.
class RoundPrompt {
public:
    explicit RoundPrompt(BattleSession& session) : session_(session) {}

    /// Returns whether to go on with the next round.
    bool play() {
        const Battle& battle = session_.battle();
        Commands commands;
        for (const Side side : every<Side>) {
            std::optional<Command> command;
            if (battle.onlyWaits(side))
                command = Command::wait();
            else if (side == partnerSide && !isRefereed())
                command = partnerCommand(battle, session_.view(side));
            else
                command = ask(side);
            if (!command)
                return false;
            commands[side] = *command;
        }
        session_.play(commands, luck_);
        printLine();
        printReports(session_, session_.battle().lastMoment());
        return !session_.battle().isOver();
    }

private:
    bool isRefereed() const { return session_.record().mode == BattleMode::Referee; }

    /// None if the battle is left or conceded.
    std::optional<Command> ask(Side side) {
        const std::vector<MenuItem> menu = menuOf(session_.battle(), session_.view(side), side);
        for (const MenuItem& item : menu) {
            if (!item.command.isTrade())
                printLine(menuLine(item));
        }
        while (const std::optional<QString> line = promptedLine(side)) {
            if (line == "quit")
                break;
            if (line == "concede") {
                session_.concede(side);
                printLine(resultText(session_.battle()));
                break;
            }
            if (line == "help")
                printHelp(menu);
            else if (const auto command =
                         line->isEmpty() || setLuck(*line) ? std::nullopt : find(menu, *line))
                return command;
        }
        return std::nullopt;
    }

    std::optional<QString> promptedLine(Side side) const {
        printText(withoutControls(fill(Tr::tr("%1, %2> "), roundTitle(session_.battle().now()),
                                       playerName(session_.record(), side))));
        flushOutput();
        if (const auto line = readLine())
            return foldName(*line);
        printLine();
        return std::nullopt;
    }

    static std::optional<Command> find(const std::vector<MenuItem>& menu, const QString& line) {
        const auto item = std::ranges::find_if(menu, [&](const MenuItem& each) {
            return each.command == parseCommand(line) || foldName(each.name) == line;
        });
        if (item == menu.end())
            printNote(fill(Tr::tr("%1 is no command here. Type help to see them all."), quoted(line)));
        else if (!item->isUsable())
            printNote(fill(Tr::tr("%1 cannot be used now: %2."), item->name, item->hindrance));
        else
            return item->command;
        return std::nullopt;
    }

    bool setLuck(const QString& line) {
        static const QRegularExpression shape("^(tie|knock|no knock) ([12])$");
        const QRegularExpressionMatch match = shape.match(line);
        if (!isRefereed() || !match.hasMatch())
            return false;
        const auto side = static_cast<Side>(match.captured(2).toInt() - 1);
        if (match.captured(1) == "tie")
            luck_.winsSpeedTie = side;
        else
            luck_.knocksOffBalance[side] = match.captured(1) == "knock";
        return true;
    }

    void printHelp(const std::vector<MenuItem>& menu) const {
        for (const MenuItem& item : menu)
            printLine(menuLine(item));
        printLine(Tr::tr("Type a command or its name, or else concede or quit."));
        if (isRefereed()) {
            printLine(
                Tr::tr("Before a turn's last command, tie 1 gives a speed tie to the first side, and knock 1 "
                       "or no knock 1 says whether its hit knocks Off-Balance. Likewise with 2."));
        }
    }

    BattleSession& session_;
    SetLuck luck_;
};

} // namespace

void playOnTerminal(BattleSession& session) {
    for (bool goesOn = !session.battle().isOver(); goesOn;)
        goesOn = RoundPrompt(session).play();
}

void printReports(const BattleSession& session, std::size_t firstMoment) {
    const Battle& battle = session.battle();
    for (std::size_t moment = std::max<std::size_t>(firstMoment, 1); moment <= battle.lastMoment();
         ++moment) {
        for (const QString& line : reportOf(battle, session.chronicle(), moment).split('\n'))
            printLine(line);
        printLine();
    }
    if (battle.lastMoment() == 0 && battle.isOver())
        printLine(resultText(battle));
}

} // namespace tensai::cli
