#include "calc/balance/playouts.h"

#include "calc/battle/luck.h"
#include "calc/battle/simulation.h"
#include "calc/rules/turn.h"
#include "calc/solver/solve.h"

#include <numeric>

namespace tensai {
namespace {

double ratioOf(int part, int whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / whole;
}

/// Watches a battle's events for combinations.
class OneTwoSpotter {
public:
    explicit OneTwoSpotter(std::map<OneTwo, int>& seen) : seen_(seen) {}

    void operator()(const event::Performed& performed) { current_ = performed; }

    void operator()(const event::StatusGiven& given) {
        if (given.status == Status::Aflame && given.cause == event::StatusCause::Transfer)
            note(Combination::FlamesPassedOn, givers_[current_.side][Status::Aflame]);
        givers_[given.side][given.status] = current_.move.technique;
    }

    void operator()(const event::DamageScaled& scaled) {
        if (scaled.factor == event::Factor::Juggled)
            note(Combination::JuggledThenAerial, givers_[opponentOf(scaled.side)][Status::Juggled]);
    }

    void operator()(const event::StatusEnded& ended) {
        if (ended.status == Status::Unstable && ended.cause == event::EndCause::SetOff &&
            ended.side != current_.side && current_.move.priority > 0)
            note(Combination::UnstableThenPriority, givers_[ended.side][Status::Unstable]);
    }

    void operator()(const auto& /*event*/) const {}

private:
    void note(Combination kind, const Technique* opener) {
        if (opener != nullptr)
            ++seen_[{kind, opener->name, current_.move.technique->name}];
    }

    std::map<OneTwo, int>& seen_;
    event::Performed current_{};
    PerSide<EnumMap<Status, const Technique*>> givers_;
};

PlayRecord playOne(const Setup& setup, const DuelOptions& options, Dice dice) {
    constexpr std::size_t tableBytes = std::size_t{16} << 20U;
    const SolveOptions solving{.depth = options.depth, .threads = 1, .memoryBytes = tableBytes};
    PlayRecord record{.battles = 1};
    OneTwoSpotter spotter(record.oneTwos);
    State state = setup.start();
    int turns = 0;
    while (verdictAfter(setup, state, turns) == Verdict::Undecided) {
        const Solution solution = solve(setup, state, solving, options.stop);
        if (options.stop.stop_requested())
            throw Stopped();
        Commands commands;
        for (const Side side : every<Side>) {
            const Command command = commands[side] = solution.mixes[side].pick(dice.roll());
            if (const auto action =
                    command.usesSlot() ? setup.move(state, side, command.slot()).action : std::nullopt)
                ++record.attacks[*action];
        }
        turns += isReplacementStep(state) ? 0 : 1;
        resolveTurn(setup, state, commands, drawLuck(setup.rules(), dice), spotter);
    }
    record.firstSideWins = verdictAfter(setup, state, turns) == Verdict::FirstWins ? 1 : 0;
    record.lengths[turns] = 1;
    return record;
}

void addTo(PlayRecord& total, const PlayRecord& more) {
    total.battles += more.battles;
    total.firstSideWins += more.firstSideWins;
    for (const auto& [turns, count] : more.lengths)
        total.lengths[turns] += count;
    for (const Action action : every<Action>)
        total.attacks[action] += more.attacks[action];
    for (const auto& [oneTwo, count] : more.oneTwos)
        total.oneTwos[oneTwo] += count;
}

} // namespace

double PlayRecord::shareOf(Action action) const {
    return ratioOf(attacks[action], std::accumulate(attacks.begin(), attacks.end(), 0));
}

double PlayRecord::shareLasting(int fewestTurns, int mostTurns) const {
    int within = 0;
    for (const auto& [turns, count] : lengths)
        within += turns >= fewestTurns && turns <= mostTurns ? count : 0;
    return ratioOf(within, battles);
}

double PlayRecord::winRate() const {
    return ratioOf(firstSideWins, battles);
}

int PlayRecord::medianTurns() const {
    int passed = 0;
    for (const auto& [turns, count] : lengths) {
        passed += count;
        if (2 * passed >= battles)
            return turns;
    }
    return 0;
}

int PlayRecord::timesSeen(Combination kind) const {
    int times = 0;
    for (const auto& [oneTwo, count] : oneTwos)
        times += oneTwo.kind == kind ? count : 0;
    return times;
}

PlayRecord playOut(const Pack& pack, std::span<const Position> starts, const DuelOptions& options,
                   const Progress& progress) {
    PlayRecord total;
    std::mutex adding;
    runJobs(starts.size(), options.threads, options.stop, progress, [&](std::size_t index) {
        const PlayRecord record = playOne(Setup(pack, starts[index]), options, Dice(0, index));
        const std::scoped_lock lock(adding);
        addTo(total, record);
    });
    return total;
}

} // namespace tensai
