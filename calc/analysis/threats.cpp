#include "calc/analysis/threats.h"

#include "calc/analysis/hits.h"
#include "calc/analysis/score.h"
#include "calc/explain/edge.h"
#include "calc/preview/repetition.h"
#include "calc/rules/damage.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {
namespace {

/// Each finding is about the first side, and empty if there is nothing to say.
class Inquest {
public:
    explicit Inquest(const Setup& setup)
        : setup_(setup), state_(setup.start()), reversal_(reversalOnField(setup, state_)),
          mine_(bestHit(setup, Side::First)), theirs_(bestHit(setup, Side::Second)) {}

    QString element() const {
        if (theirs_ && edgeOfHit(Side::Second, *theirs_) == ElementEdge::Strong)
            return fill(Tr::tr("Weak to its %1"), labelOf(*moveOf(Side::Second, *theirs_).element));
        if (mine_ && edgeOfHit(Side::First, *mine_) == ElementEdge::Weak)
            return fill(Tr::tr("It resists your %1"), labelOf(*moveOf(Side::First, *mine_).element));
        return {};
    }

    QString action() const {
        QStringList uncountered;
        for (const Slot slot : every<Slot>) {
            // An attack that does under half as much as its best is not what decides the duel.
            const std::optional<Hit> hit = hitWith(setup_, state_, Side::Second, slot);
            if (hit && 2 * hit->damage >= theirs_->damage && !canCounter(*hit->technique->action))
                uncountered << labelOf(*hit->technique->action);
        }
        uncountered.removeDuplicates();
        return uncountered.isEmpty() ? QString()
                                     : fill(Tr::tr("No counter to its %1"), alternatives(uncountered));
    }

    QString speed() const {
        const int mine = statOnField(setup_, state_, Side::First, Stat::Speed);
        const int theirs = statOnField(setup_, state_, Side::Second, Stat::Speed);
        return theirs > mine ? fill(Tr::tr("Outsped, %1 to %2"), mine, theirs) : QString();
    }

    QString essence() const {
        if (!mine_ || !theirs_)
            return {};
        const Repetition race =
            repeat(setup_, state_, {{Command::use(mine_->slot), Command::use(theirs_->slot)}});
        const auto restsToFell = [&](Side target) {
            return race.falls[target].value_or(race.wouldFall[target].value_or(KnockoutCount{})).rests;
        };
        if (restsToFell(Side::Second) <= restsToFell(Side::First))
            return {};
        return fill(Tr::tr("Out of essence for %1"), mine_->technique->name);
    }

    QString damage() const {
        if (!mine_)
            return Tr::tr("No attack that hurts it");
        if (!theirs_ || theirs_->hitsToKnockOut >= mine_->hitsToKnockOut)
            return {};
        return fill(Tr::tr("Needs %1 hits to its %2"), mine_->hitsToKnockOut, theirs_->hitsToKnockOut);
    }

private:
    bool canCounter(Action attack) const {
        const auto blunts = [&](std::optional<Action> guard) {
            return !isEffective(pairingOf(attack, guard, reversal_.actions));
        };
        const auto slotBlunts = [&](Slot slot) {
            return blunts(setup_.move(state_, Side::First, slot).action);
        };
        return blunts(setup_.kit(state_, Side::First).stance) || std::ranges::any_of(every<Slot>, slotBlunts);
    }

    const ReadyMove& moveOf(Side side, const Hit& hit) const { return setup_.move(state_, side, hit.slot); }

    ElementEdge edgeOfHit(Side side, const Hit& hit) const {
        return elementEdge(moveOf(side, hit).element, setup_.kit(state_, opponentOf(side)).element,
                           reversal_.elements);
    }

    const Setup& setup_;
    const State& state_;
    Reversal reversal_;
    std::optional<Hit> mine_;
    std::optional<Hit> theirs_;
};

} // namespace

std::vector<Handicap> handicapsOf(const Pack& pack, const Member& member, const Member& opponent) {
    using Kind = Handicap::Kind;
    const Setup setup(pack, duelPosition(pack, member, opponent));
    const Inquest inquest(setup);
    std::vector<Handicap> handicaps{{Kind::Element, inquest.element()},
                                    {Kind::Action, inquest.action()},
                                    {Kind::Speed, inquest.speed()},
                                    {Kind::Essence, inquest.essence()},
                                    {Kind::Damage, inquest.damage()}};
    std::erase_if(handicaps, [](const Handicap& handicap) { return handicap.text.isEmpty(); });
    return handicaps;
}

std::vector<OpposingThreat> threatsTo(const Pack& pack, std::span<const Member> members,
                                      std::span<const Member> opponents, const DuelTable& table) {
    std::vector<OpposingThreat> threats;
    for (std::size_t opponent = 0; opponent < opponents.size(); ++opponent) {
        const std::vector<double> values = table.column(opponent);
        const Place answer = bestAnswerTo(table, opponent);
        const auto ahead =
            std::ranges::count_if(values, [](double value) { return edgeOf(value) > Edge::Even; });
        threats.push_back({opponent, answer, values[answer], static_cast<int>(ahead),
                           handicapsOf(pack, members[answer], opponents[opponent])});
    }
    std::ranges::sort(threats, {}, [](const OpposingThreat& threat) {
        return std::tuple(threat.value, threat.membersAhead, threat.opponent);
    });
    return threats;
}

Equilibrium bestLeads(const DuelTable& table) {
    return solveMatrixGame(
        {table.values.data(), static_cast<int>(table.rows), static_cast<int>(table.columns)});
}

} // namespace tensai
