#include "model/advice/adviser.h"
#include "model/text.h"

#include <set>

namespace tensai::advice {
namespace {

constexpr int cheapestCost = 10;
constexpr int strongCost = 35;
constexpr int dearestCost = 50;
constexpr int cheapPriorityCost = 20;

int wholeCost(const Technique& technique) {
    return technique.cost + technique.otherCost;
}

/// The moves that some creature of middling speed or more can take.
std::set<MoveId> movesOfTheFast(const Pack& pack) {
    const auto speedOf = [](const Creature& creature) { return creature.stats[Stat::Speed]; };
    const int middling = medianInPlay(pack.creatures, speedOf);
    std::set<MoveId> moves;
    forEachInPlay(pack.creatures, [&](const Creature& creature, const PackLocation&) {
        if (speedOf(creature) >= middling)
            moves.insert(creature.pool.begin(), creature.pool.end());
    });
    return moves;
}

class TechniqueAdviser {
public:
    TechniqueAdviser(const Pack& pack, Findings& findings)
        : pack_(pack), findings_(findings), ofTheFast_(movesOfTheFast(pack)),
          middlingPower_(medianInPlay(pack.moves, [](const Move& move) { return move.power; })),
          basicPower_(medianInPlay(
              pack.moves, [](const Move& move) { return wholeCost(move) <= basicCost ? move.power : 0; })) {}

    void advise() {
        onMovesAsAWhole();
        forEachInPlay(pack_.moves, [this](const Move& move, const PackLocation& location) {
            onPrice(move, location.at("cost"));
            onMove(move, location);
        });
        forEachInPlay(pack_.weapons, [this](const Weapon& weapon, const PackLocation& location) {
            onPrice(weapon, location.at("cost"));
            onWeapon(weapon, location);
        });
    }

private:
    void say(const PackLocation& location, const QString& sentence) {
        findings_.push_back({location, sentence});
    }

    void onMovesAsAWhole() {
        const PackLocation list{ListKind::Moves};
        const auto count = [this](auto matches) { return countInPlay(pack_.moves, matches); };
        if (const auto zodiacs = count([](const Move& move) { return move.zodiac; }); zodiacs != 1)
            say(list, fill(Tr::tr("The design has one Zodiac move, which anyone may take; this pack has %1."),
                           zodiacs));
        if (const auto both = count([](const Move& move) { return move.otherCost > 0; }); both != 1)
            say(list,
                fill(Tr::tr("The design has exactly one move that draws on both bars; this pack has %1."),
                     both));
        const auto quick = count([](const Move& move) { return move.priority > 0; });
        const auto cheap =
            count([](const Move& move) { return move.priority > 0 && wholeCost(move) <= cheapPriorityCost; });
        if (cheap > 0 && cheap * 2 >= quick)
            say(list,
                fill(Tr::tr("Most moves with raised priority should cost more than %1; here %2 of %3 do."),
                     cheapPriorityCost, quick - cheap, quick));
    }

    void onPrice(const Technique& technique, const PackLocation& cost) {
        if (std::max(technique.cost, technique.otherCost) > pack_.rules().essenceCap)
            say(cost,
                fill(Tr::tr("Nobody can pay for it, since a bar holds only %1."), pack_.rules().essenceCap));
        if (wholeCost(technique) >= strongCost)
            return;
        if (inflicts(technique, Status::Stunned))
            say(cost, fill(Tr::tr("A move that stuns should cost at least %1."), strongCost));
        else if (inflicts(technique, Status::OffBalance))
            say(cost, fill(Tr::tr("A move that knocks Off-Balance should cost at least %1."), strongCost));
    }

    void onMove(const Move& move, const PackLocation& location) {
        const int cost = wholeCost(move);
        if (cost < cheapestCost || (cost > basicCost && cost < strongCost) || cost > dearestCost)
            say(location.at("cost"),
                fill(Tr::tr("It costs %1. Basic moves cost %2 to %3, and strong ones %4 to %5."), cost,
                     cheapestCost, basicCost, strongCost, dearestCost));
        if (move.zodiac && move.power > middlingPower_)
            say(location.at("power"),
                fill(Tr::tr("The Zodiac move should have lowish power; a middling attack here has %1."),
                     middlingPower_));
        if (move.action == Action::Defensive && move.power > middlingPower_)
            say(location.at("power"), fill(Tr::tr("Nearly every Defensive move deals mild damage; a middling "
                                                  "attack here has power %1."),
                                           middlingPower_));
        if (move.action == Action::Defensive && !inflicts(move))
            say(location.at("effects"),
                Tr::tr("Nearly every Defensive move gives the target a status; this one gives none."));
        if (inflicts(move, Status::Stunned) && move.priority <= 0 && !move.zodiac &&
            !ofTheFast_.contains(move.id))
            say(location.at("priority"), Tr::tr("A stun only matters if it lands first, so it needs raised "
                                                "priority or a fast creature to use it."));
    }

    void onWeapon(const Weapon& weapon, const PackLocation& location) {
        if (hasEffect(weapon, EffectKind::Heal) && !hasEffect(weapon, EffectKind::Consume))
            say(location.at("effects"),
                Tr::tr("A healing weapon should be used up, or it makes walls that nothing can break."));
        if (!weapon.element || !weapon.isAttack())
            return;
        if (wholeCost(weapon) != basicCost)
            say(location.at("cost"),
                fill(Tr::tr("A weapon with an element costs %1 in the design."), basicCost));
        if (weapon.power * 10 < basicPower_ * 9)
            say(location.at("power"), fill(Tr::tr("Covering a weakness only pays with a power near that of "
                                                  "the basic moves, which is about %1."),
                                           basicPower_));
    }

    const Pack& pack_;
    Findings& findings_;
    std::set<MoveId> ofTheFast_;
    int middlingPower_;
    int basicPower_;
};

} // namespace

void onTechniques(const Pack& pack, Findings& findings) {
    TechniqueAdviser(pack, findings).advise();
}

} // namespace tensai::advice
