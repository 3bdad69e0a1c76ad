#include "calc/explain/advice.h"

#include "calc/explain/edge.h"
#include "model/text.h"

#include <cmath>

namespace tensai {
namespace {

constexpr int valueDecimals = 3;
constexpr double smallestShown = 0.0005;

QString sizeText(double value) {
    return QString::number(std::abs(value), 'f', valueDecimals);
}

QString forcedWinText(const ForcedWin& win) {
    const bool mine = win.winner == Side::First;
    if (win.turns == 0)
        return mine ? Tr::tr("You have won") : Tr::tr("They have won");
    return fill(mine ? Tr::tr("You can force a win %1") : Tr::tr("They can force a win %1"),
                counted(win.turns, Tr::tr("this turn"), Tr::tr("within %1 turns")));
}

} // namespace

QString valueText(double value) {
    if (std::abs(value) < smallestShown)
        return sizeText(0);
    return (value > 0 ? '+' : '-') + sizeText(value);
}

QString oddsText(double odds) {
    constexpr double noise = 1e-6;
    const long percent = std::lround(odds * 100);
    if (percent == 0 && odds > noise)
        return Tr::tr("<1%");
    return percent == 100 && odds < 1 - noise ? Tr::tr(">99%") : fill(Tr::tr("%1%"), percent);
}

QString standingText(const Setup& setup, const Solution& solution) {
    if (solution.forcedWin)
        return forcedWinText(*solution.forcedWin);
    if (solution.settled && solution.depth == 0)
        return Tr::tr("The battle is a draw");
    // The lead in whole creatures means the same in a duel as with six a side.
    const double lead = solution.value * std::max(setup[Side::First].size(), setup[Side::Second].size());
    switch (std::clamp(edgeOf(lead), Edge::FarBehind, Edge::FarAhead)) {
    case Edge::FarBehind: return Tr::tr("They are far ahead");
    case Edge::Behind: return Tr::tr("They are ahead");
    case Edge::JustBehind: return Tr::tr("They are slightly ahead");
    case Edge::JustAhead: return Tr::tr("You are slightly ahead");
    case Edge::Ahead: return Tr::tr("You are ahead");
    case Edge::FarAhead: return Tr::tr("You are far ahead");
    default: return Tr::tr("It is about even");
    }
}

QString mixText(const Naming& naming, const State& state, Side side, const Mix& mix) {
    std::vector<Command> commands;
    for (const Command command : mix.commands())
        commands.push_back(command);
    if (commands.size() == 1)
        return fill(Tr::tr("%1 every time"), naming.command(state, side, commands.front()));
    std::ranges::stable_sort(commands, std::greater(), [&](Command command) { return mix[command]; });
    QStringList parts;
    for (const Command command : commands)
        parts << fill(Tr::tr("%1 %2"), naming.command(state, side, command), oddsText(mix[command]));
    return listed(parts);
}

QString beatenText(const Naming& naming, const State& state, Side side, const NeverWorthPicking& beaten) {
    const QString better = beaten.beatenBy.commands().size() == 1
                               ? naming.command(state, side, beaten.beatenBy.favourite())
                               : fill(Tr::tr("a mix of %1"), mixText(naming, state, side, beaten.beatenBy));
    return fill(beaten.always ? Tr::tr("%1 always does better") : Tr::tr("%1 always does at least as well"),
                better);
}

QStringList ladderText(const Naming& naming, const State& state, const std::vector<Rung>& ladder) {
    QStringList sentences;
    for (const Rung& rung : ladder) {
        const bool mine = rung.side == Side::First;
        QString pattern =
            mine ? Tr::tr("If you expect that, you pick %1.") : Tr::tr("If they expect that, they pick %1.");
        if (sentences.isEmpty())
            pattern = mine ? Tr::tr("Your obvious pick is %1.") : Tr::tr("Their obvious pick is %1.");
        else if (&rung == &ladder.back() && ladder.size() > 2 && (&rung - 2)->command == rung.command)
            pattern = mine ? Tr::tr("Even then you stay with %1, so the guessing ends.")
                           : Tr::tr("Even then they stay with %1, so the guessing ends.");
        else if (&rung == &ladder.back())
            pattern = mine ? Tr::tr("That brings you back to %1, and round it goes.")
                           : Tr::tr("That brings them back to %1, and round it goes.");
        sentences << fill(pattern, naming.command(state, rung.side, rung.command));
    }
    return sentences;
}

QString readText(const Naming& naming, const State& state, const Read& read) {
    const QString gain =
        read.gain < smallestShown
            ? Tr::tr("If you are right, it does no better than your best mix.")
            : fill(Tr::tr("If you are right, it gains %1 over your best mix."), sizeText(read.gain));
    const QString loss =
        read.loss < smallestShown
            ? Tr::tr("If you are wrong, it loses nothing.")
            : fill(Tr::tr("If you are wrong, it loses up to %1, against %2."), sizeText(read.loss),
                   naming.command(state, Side::Second, read.punishment));
    return gain + ' ' + loss;
}

} // namespace tensai
