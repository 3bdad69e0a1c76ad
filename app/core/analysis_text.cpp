#include "app/core/analysis_text.h"

#include "calc/analysis/score.h"
#include "calc/explain/advice.h"
#include "model/members.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {

QString scoreText(double score) {
    return QString::number(score, 'f', 1);
}

QString gainText(double gain) {
    const QString size = scoreText(std::abs(gain));
    return size == scoreText(0) ? size : (gain > 0 ? '+' : '-') + size;
}

QString depthText(int depth) {
    return counted(depth, Tr::tr("1 turn ahead"), Tr::tr("%1 turns ahead"));
}

QString buildText(const Pack& pack, const Build& build) {
    QStringList parts;
    if (build.sign)
        parts << pack.signs[*build.sign].name;
    if (build.innerSign)
        parts << fill(Tr::tr("inner sign %1"), pack.signs[*build.innerSign].name);
    QStringList moves;
    for (const MoveId move : build.moves)
        moves << pack.moves[move].name;
    parts << (moves.isEmpty() ? Tr::tr("no moves") : moves.join(", "));
    parts << (build.weapon ? pack.weapons[*build.weapon].name : Tr::tr("no weapon"));
    parts << (build.trinket ? pack.trinkets[*build.trinket].name : Tr::tr("no trinket"));
    return parts.join(" · ");
}

QString firstFew(const QStringList& names, qsizetype most) {
    if (names.size() <= most + 1)
        return listed(names);
    return listed(names.first(most) << fill(Tr::tr("%1 more"), names.size() - most));
}

QString teamSummary(const DuelTable& table) {
    const auto answered =
        std::ranges::count_if(bestAnswers(table), [](double value) { return edgeOf(value) > Edge::Even; });
    return fill(Tr::tr("Team score %1 of 100. You have a member that comes out ahead against %2 of %3."),
                scoreText(scoreOf(table)), answered,
                counted(static_cast<qsizetype>(table.columns), Tr::tr("1 opponent"), Tr::tr("%1 opponents")));
}

QString leadsText(const Pack& pack, std::span<const Member> members, const Equilibrium& leads) {
    QStringList shares;
    for (std::size_t place = 0; place < members.size(); ++place) {
        if (leads.rowMix[place] > 0)
            shares << displayName(pack, members[place]) + ' ' + oddsText(leads.rowMix[place]);
    }
    return fill(Tr::tr("Best lead: %1. Whoever they lead with, that is worth at least %2 (%3)."),
                listed(shares), valueText(leads.value), wordsFor(edgeOf(leads.value)));
}

QString suggestionTitle(const Pack& pack, std::span<const Member> before, const Suggestion& suggestion) {
    QStringList names;
    for (const Place place : suggestion.changed)
        names << displayName(pack, suggestion.members[place]);
    if (names.isEmpty())
        return Tr::tr("Nothing better was found");
    const Place place = suggestion.changed.front();
    if (place >= before.size())
        return fill(Tr::tr("Add %1"), listed(names));
    if (before[place].creature == suggestion.members[place].creature)
        return fill(Tr::tr("Rebuild %1"), names.front());
    return fill(Tr::tr("Swap %1 for %2"), displayName(pack, before[place]), names.front());
}

QString scoreChangeText(double before, double after) {
    // The difference is that of the figures shown, so that they add up.
    const QString from = scoreText(before);
    const QString to = scoreText(after);
    return fill(Tr::tr("Team score %1 → %2 (%3)"), from, to, gainText(to.toDouble() - from.toDouble()));
}

QString flipsText(const Pack& pack, std::span<const Member> opponents, const Shifts& shifts, Flip flip) {
    constexpr qsizetype mostNamed = 8;
    QStringList names;
    for (const std::size_t opponent : shifts.flipped(flip))
        names << displayName(pack, opponents[opponent]);
    if (names.isEmpty())
        return flip == Flip::Fixed ? Tr::tr("Fixes no matchup.") : Tr::tr("Gives up no matchup.");
    return fill(flip == Flip::Fixed ? Tr::tr("Fixes %1.") : Tr::tr("Gives up %1."),
                firstFew(names, mostNamed));
}

} // namespace tensai
