#include "calc/balance/playouts.h"

#include "calc/battle/self_play.h"
#include "calc/preview/choices.h"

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
    // Every thread has a table of its own, and a deep search would fill a far larger one.
    constexpr std::size_t tableBytes = std::size_t{16} << 20U;
    SelfPlay battle(setup, {.depth = options.depth, .threads = 1, .memoryBytes = tableBytes}, dice,
                    options.stop);
    PlayRecord record{.battles = 1};
    OneTwoSpotter spotter(record.oneTwos);
    while (battle.goesOn()) {
        const SelfPlay::Played played = battle.playRound(spotter);
        for (const Side side : every<Side>) {
            const ReadyMove* move = moveOf(setup, played.before, side, played.commands[side]);
            if (move != nullptr && move->action)
                ++record.attacks[*move->action];
        }
    }
    record.firstSideWins = battle.verdict() == Verdict::FirstWins ? 1 : 0;
    record.lengths[battle.turns()] = 1;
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
