#include "calc/battle/report.h"

#include "model/members.h"
#include "model/text.h"

namespace tensai {
namespace {

QString fieldLine(const Pack& pack, const QString& player, const SeenParty& party) {
    const SeenMember& seen = *party.onField();
    const Condition& condition = seen.condition;
    QStringList parts{fill(Tr::tr("%1/%2 HP"), condition.hp, seen.maxHp)};
    for (const Essence essence : every<Essence>)
        parts << fill(Tr::tr("%1 %2"), condition.bars[essence], labelOf(essence));
    for (const Status status : every<Status>) {
        if (condition.statuses[status] > 0)
            parts << labelOf(status);
    }
    const auto standing = std::ranges::count_if(
        party.members, [](const auto& member) { return !member || !member->condition.fainted(); });
    return fill(Tr::tr("%1, with %2 left: %3 (%4)"), player, standing, displayName(pack, seen.member),
                condition.fainted() ? Tr::tr("knocked out") : parts.join(", "));
}

} // namespace

QString logLine(const Step& step) {
    return step.source ? fill(Tr::tr("%1 (%2)"), step.text, step.source->name) : step.text;
}

QString reportOf(const Battle& battle, const Chronicle& chronicle, std::size_t moment) {
    const Chapter& chapter = chronicle.chapters()[moment];
    QStringList lines{fill(Tr::tr("[%1]"), chapter.heading)};
    for (const Step& step : chapter.steps)
        lines << logLine(step);
    const BattleView view = viewOf(battle, chronicle, moment, std::nullopt);
    for (const Side side : every<Side>)
        lines << fieldLine(*view.pack, playerName(battle.record(), side), view.parties[side]);
    if (moment == battle.lastMoment() && battle.isOver())
        lines << resultText(battle);
    return lines.join('\n');
}

QString resultText(const Battle& battle) {
    if (!battle.isOver())
        return {};
    const BattleRecord& record = battle.record();
    const BattleStanding standing = battle.standing();
    const QString verdict = standingText(standing, record.players, record.homeSide());
    if (record.conceded) {
        return record.conceded == record.homeSide()
                   ? fill(Tr::tr("%1: you conceded."), verdict)
                   : fill(Tr::tr("%1: %2 conceded."), verdict, playerName(record, *record.conceded));
    }
    if (isOver(battle.now().state))
        return fill(Tr::tr("%1 on turn %2."), verdict, standing.turns);
    return fill(Tr::tr("%1 on health, at the limit of %2."), verdict,
                counted(standing.turns, Tr::tr("one turn"), Tr::tr("%1 turns")));
}

QString standingText(const BattleStanding& standing, const PerSide<QString>& players,
                     std::optional<Side> home) {
    if (!standing.over)
        return fill(Tr::tr("Unfinished: turn %1"), standing.turns + 1);
    if (!standing.winner)
        return Tr::tr("A draw");
    if (home)
        return standing.winner == home ? Tr::tr("You win") : Tr::tr("You lose");
    return fill(Tr::tr("%1 wins"), players[*standing.winner]);
}

QString termsText(const BattleRecord& record) {
    QStringList terms{labelOf(record.mode)};
    if (record.mode == BattleMode::Sparring) {
        terms << (record.openSheets ? Tr::tr("your partner knows your builds")
                                    : Tr::tr("your partner knows only what you have shown"));
    } else if (record.mode == BattleMode::SharedScreen || record.chat) {
        terms << (record.openSheets ? Tr::tr("open team sheets") : Tr::tr("hidden builds"));
    }
    return terms.join(" · ");
}

QString playerName(const BattleRecord& record, Side side) {
    if (record.homeSide() == side)
        return Tr::tr("You");
    return record.chat ? Tr::tr("Opponent") : record.players[side];
}

PerSide<QString> teamNamesOf(const BattleRecord& record) {
    return {{record.teams[Side::First].name, record.teams[Side::Second].name}};
}

QString versusText(const PerSide<QString>& players, const PerSide<QString>& teams) {
    const auto nameOf = [&](Side side) { return teams[side].isEmpty() ? players[side] : teams[side]; };
    return fill(Tr::tr("%1 v %2"), nameOf(Side::First), nameOf(Side::Second));
}

} // namespace tensai
