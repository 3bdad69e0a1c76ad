#include "calc/battle/chronicle.h"

#include "calc/explain/story.h"
#include "calc/rules/turn.h"
#include "model/text.h"

namespace tensai {
namespace {

/// The observer that notes which moves and weapons are used.
class UseSpotter {
public:
    UseSpotter(const Setup& setup, const State& before, Sightings& sightings)
        : setup_(setup), before_(before), sightings_(sightings) {}

    void operator()(const auto& /*event*/) const {}

    void operator()(const event::Performed& performed) const {
        const Place place = before_[performed.side].active;
        Sighting& sighting = sightings_[performed.side][place];
        sighting.usedZodiac |= performed.move.technique->zodiac;
        if (performed.slot == Slot::Weapon) {
            sighting.weapon = Exposure::Known;
            return;
        }
        const MoveId move = setup_[performed.side].member(place).build.moves[indexOf(performed.slot)];
        if (std::ranges::find(sighting.moves, move) == sighting.moves.end())
            sighting.moves.push_back(move);
    }

private:
    const Setup& setup_;
    const State& before_;
    Sightings& sightings_;
};

void noteCommand(PerPlace<Sighting>& side, Place active, Command command) {
    if (!command.isSwitch() && !command.isTrade())
        return;
    Sighting& other = side[command.place()];
    other.appeared = true;
    if (command.kind() == CommandKind::TradeWeapon)
        std::swap(side[active].weapon, other.weapon);
    else if (command.kind() == CommandKind::TradeTrinket)
        std::swap(side[active].trinket, other.trinket);
}

/// Names are marked where both sides have the same, which would give away a creature that has not appeared.
/// So those get names of their own, which no sentence uses.
Setup setupWithoutTheUnseen(const BattleRecord& record, const Sightings& sightings) {
    PerSide<Team> teams = record.teams;
    int unseen = 0;
    for (const Side side : every<Side>) {
        for (std::size_t place = 0; place < teams[side].members.size(); ++place) {
            if (!sightings[side][place].appeared)
                teams[side].members[place].nickname = '\n' + QString::number(++unseen);
        }
    }
    return {*record.pack, openingPosition(*record.pack, teams)};
}

/// Leads come in as replacements do, so they are told as a replacement step.
State withEmptyField(State state) {
    for (SideState& side : state)
        side.hp[side.active] = 0;
    return state;
}

} // namespace

Chronicle::Chronicle(const Battle& battle) : marks_(battle.record().players) {
    if (const auto home = battle.record().homeSide()) {
        marks_[*home] = Tr::tr("yours");
        marks_[opponentOf(*home)] = Tr::tr("theirs");
    }
    follow(battle);
}

void Chronicle::follow(const Battle& battle) {
    while (chapters_.size() < battle.moments().size())
        chapters_.push_back(tell(battle, chapters_.size() - 1));
}

Chapter Chronicle::tell(const Battle& battle, std::size_t round) const {
    const auto& [commands, luck] = battle.record().rounds[round];
    const Moment& moment = battle.moments()[round];
    const State& after = battle.moments()[round + 1].state;
    const State before = moment.phase == Phase::Leads ? withEmptyField(after) : moment.state;

    Chapter chapter{.heading = roundTitle(moment), .sightings = chapters_.back().sightings};
    for (const Side side : every<Side>) {
        noteCommand(chapter.sightings[side], before[side].active, commands[side]);
        Exposure& trinket = chapter.sightings[side][after[side].active].trinket;
        trinket = std::max(trinket, Exposure::Fielded);
    }
    State scratch = before;
    resolveTurn(battle.setup(), scratch, commands, luck,
                UseSpotter(battle.setup(), before, chapter.sightings));

    const Setup setup = setupWithoutTheUnseen(battle.record(), chapter.sightings);
    chapter.steps = tellTurn(Naming(setup, marks_), before, commands, luck);
    for (const Step& step : chapter.steps) {
        if (step.source && step.source->kind == SourceKind::Trinket)
            chapter.sightings[step.source->side][step.source->place].trinket = Exposure::Known;
    }
    return chapter;
}

QString roundTitle(const Moment& moment) {
    switch (moment.phase) {
    case Phase::Leads: return Tr::tr("Leads");
    case Phase::Turn: return fill(Tr::tr("Turn %1"), moment.turns + 1);
    case Phase::Replacement: return fill(Tr::tr("After turn %1"), moment.turns);
    case Phase::Over: return Tr::tr("The end");
    }
    Q_UNREACHABLE();
}

} // namespace tensai
