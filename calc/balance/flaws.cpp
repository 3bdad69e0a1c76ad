#include "calc/balance/flaws.h"

#include "calc/balance/siege.h"
#include "calc/preview/choices.h"
#include "calc/rules/outcomes.h"
#include "calc/rules/turn.h"

namespace tensai {
namespace {

constexpr Side culpritSide = Side::First;
constexpr Side victimSide = Side::Second;

using Sequels = std::optional<std::vector<State>>;

struct MoveWatch {
    bool victimMoved = false;

    void operator()(const event::Performed& performed) { victimMoved |= performed.side == victimSide; }
    void operator()(const auto& /*event*/) const {}
};

/// Looks at one duel for what its first side can do to its second.
class FlawFinder {
public:
    FlawFinder(const Pack& pack, const Member& culprit, const Member& victim)
        : setup_(pack, duelPosition(pack, culprit, victim)), start_(setup_.start()) {}

    void addTo(std::vector<Flaw>& flaws) const {
        addBest(flaws, FlawKind::Wall, [this](Command command) { return wallWith(command); });
        if (usableSlots(setup_[victimSide], start_[victimSide]) != 0)
            addBest(flaws, FlawKind::Lock, [this](Command command) { return lockAfter(command); });
        addBest(flaws, FlawKind::Knockout, [this](Command command) { return knockoutWith(command); });
    }

private:
    /// Resting is tried first, so that no move is blamed without need.
    void addBest(std::vector<Flaw>& flaws, FlawKind kind, const std::function<Proof(Command)>& test) const {
        Proof best = test(Command::rest());
        QString move;
        for (const Command command : legalCommands(setup_, start_, culpritSide)) {
            if (best == Proof::Proven || !command.usesSlot())
                continue;
            if (const Proof proof = test(command); proof > best) {
                best = proof;
                move = setup_.move(start_, culpritSide, command.slot()).technique->name;
            }
        }
        if (best != Proof::Refuted)
            flaws.push_back({kind, setup_[culpritSide].member(0).creature,
                             setup_[victimSide].member(0).creature, move, best == Proof::Proven});
    }

    /// Winning the race makes neither a wall nor a lock, so whoever would run out of HP gets it back.
    State refreshed(State state, Side side) const {
        state[side].hp = start_[side].hp;
        return state;
    }

    Proof wallWith(Command habit) const {
        const auto options = [&](const State& state) {
            CommandSet commands;
            commands.add(legalOrIdle(setup_, state, culpritSide, habit));
            return commands;
        };
        return lastsForever(
            {options, [this](const State& state, Command command) { return wallSequels(state, command); }},
            start_);
    }

    Sequels wallSequels(const State& state, Command command) const {
        std::vector<State> sequels;
        for (const Command reply : legalCommands(setup_, state, victimSide)) {
            for (const Outcome& outcome : outcomesOf(setup_, state, {{command, reply}})) {
                if (isOver(outcome.after))
                    return std::nullopt;
                sequels.push_back(refreshed(outcome.after, victimSide));
            }
        }
        std::ranges::stable_sort(sequels, std::greater(),
                                 [](const State& next) { return next[culpritSide].hp.front(); });
        return sequels;
    }

    Proof lockAfter(Command opener) const {
        State state = start_;
        if (opener.usesSlot())
            resolveTurn(setup_, state, {{opener, Command::rest()}}, Luck{});
        if (isOver(state))
            return Proof::Refuted;
        return lastsForever({[this](const State& now) { return legalCommands(setup_, now, culpritSide); },
                             [this](const State& now, Command command) { return lockSequels(now, command); }},
                            state);
    }

    Sequels lockSequels(const State& state, Command command) const {
        std::vector<State> sequels;
        for (const Command reply : legalCommands(setup_, state, victimSide)) {
            for (const Outcome& outcome : outcomesOf(setup_, state, {{command, reply}})) {
                State after = state;
                MoveWatch watch;
                resolveTurn(setup_, after, {{command, reply}}, outcome.luck, watch);
                if (watch.victimMoved || isOver(after))
                    return std::nullopt;
                sequels.push_back(refreshed(refreshed(after, victimSide), culpritSide));
            }
        }
        return sequels;
    }

    Proof knockoutWith(Command command) const {
        if (!command.usesSlot())
            return Proof::Refuted;
        const ReadyMove& move = setup_.move(start_, culpritSide, command.slot());
        const Kit& victim = setup_.kit(start_, victimSide);
        if (!move.action || absorbs(victim, move))
            return Proof::Refuted;
        std::vector guards{passiveGuard(victim, false), passiveGuard(victim, true)};
        for (const Slot slot : every<Slot>) {
            if (const auto action = setup_.move(start_, victimSide, slot).action)
                guards.push_back(action);
        }
        const auto falls = [&](std::optional<Action> guard) {
            return damageOf(setup_, start_, culpritSide, move, guard).amount >= victim.maxHp();
        };
        return std::ranges::any_of(guards, falls) ? Proof::Proven : Proof::Refuted;
    }

    Setup setup_;
    State start_;
};

} // namespace

std::vector<Flaw> flawsAmong(const Pack& pack, std::span<const Member> members, const DuelOptions& options,
                             const Progress& progress) {
    std::vector<std::vector<Flaw>> byCulprit(members.size());
    runJobs(members.size(), options.threads, options.stop, progress, [&](std::size_t culprit) {
        for (const Member& victim : members) {
            if (options.stop.stop_requested())
                throw Stopped();
            if (&victim != &members[culprit])
                FlawFinder(pack, members[culprit], victim).addTo(byCulprit[culprit]);
        }
    });
    std::vector<Flaw> flaws;
    for (const std::vector<Flaw>& some : byCulprit)
        flaws.insert(flaws.end(), some.begin(), some.end());
    std::ranges::stable_sort(flaws, {}, &Flaw::kind);
    return flaws;
}

} // namespace tensai
