#include "model/legality.h"

#include "model/members.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {
namespace {

bool holdsMove(std::span<const MoveId> moves, MoveId move) {
    return std::ranges::find(moves, move) != moves.end();
}

class MemberCheck {
public:
    MemberCheck(const Pack& pack, const Team& team, Place place, std::vector<TeamProblem>& problems)
        : pack_(pack), earlier_(std::span(team.members).first(place)), member_(team.members[place]),
          build_(member_.build), creature_(pack.creatures[member_.creature]), problems_(problems) {}

    void run() {
        checkCreature();
        checkSigns();
        checkMoves();
        checkMoveCount();
        checkItem(pack_.weapons, &Build::weapon);
        checkItem(pack_.trinkets, &Build::trinket);
    }

private:
    /// The member's name fills %1.
    template <class... Values>
    void report(Severity severity, const QString& pattern, const Values&... values) {
        problems_.push_back({severity, static_cast<Place>(earlier_.size()),
                             fill(pattern, displayName(pack_, member_), values...)});
    }

    template <class Item>
    void checkNotRetired(const Item* item) {
        if (item != nullptr && item->retired) {
            report(Severity::Illegal, Tr::tr("%1 has the %2 %3, which this pack has retired."),
                   nounOf(Item::list), item->name);
        }
    }

    void checkCreature() {
        const auto twin = std::ranges::find(earlier_, member_.creature, &Member::creature);
        const auto place = static_cast<Place>(earlier_.size());
        if (twin != earlier_.end()) {
            problems_.push_back(
                {Severity::Illegal, place,
                 fill(Tr::tr("Members %1 and %2 are both %3, but a team's creatures must all be different."),
                      twin - earlier_.begin() + 1, place + 1, creature_.name)});
        }
        if (creature_.retired) {
            problems_.push_back({Severity::Illegal, place,
                                 fill(Tr::tr("This pack has retired the creature %1."), creature_.name)});
        }
    }

    void checkSigns() {
        if (!build_.sign)
            report(Severity::Unfinished, Tr::tr("%1 needs a sign."));
        if (build_.innerSign && !pack_.rules().innerSigns)
            report(Severity::Illegal, Tr::tr("%1 has an inner sign, which these rules do not allow."));
        checkNotRetired(pack_.signs.find(build_.sign));
        if (build_.innerSign != build_.sign)
            checkNotRetired(pack_.signs.find(build_.innerSign));
    }

    void checkMoves() {
        for (qsizetype slot = 0; slot < build_.moves.size(); ++slot) {
            const Move& move = pack_.moves[build_.moves[slot]];
            const auto before = std::ranges::count(std::span(build_.moves).first(slot), move.id);
            if (before == 1)
                report(Severity::Illegal,
                       Tr::tr("%1 has %2 more than once, but its moves must all be different."), move.name);
            if (before > 0)
                continue;
            checkNotRetired(&move);
            if (!move.zodiac && !holdsMove(creature_.pool, move.id))
                report(Severity::Illegal, Tr::tr("%1 cannot learn %2."), move.name);
        }
    }

    void checkMoveCount() {
        const Move& signature = pack_.moves[creature_.signature];
        if (const qsizetype missing = movesPerMember - std::ssize(build_.moves); missing > 0) {
            report(Severity::Unfinished, Tr::tr("%1 needs %2."),
                   counted(missing, Tr::tr("one more move"), Tr::tr("%1 more moves")));
        } else if (!holdsMove(build_.moves, signature.id) && !signature.retired) {
            report(Severity::Hint, Tr::tr("%1 goes without its signature move, %2. That is allowed."),
                   signature.name);
        }
    }

    template <class Item, class Id>
    void checkItem(const Catalog<Item>& catalog, std::optional<Id> Build::* field) {
        const Item* item = catalog.find(build_.*field);
        checkNotRetired(item);
        if (item == nullptr || pack_.rules().repeatItems)
            return;
        const auto holder = std::ranges::find_if(
            earlier_, [&](const Member& other) { return other.build.*field == item->id; });
        if (holder != earlier_.end()) {
            report(Severity::Illegal,
                   Tr::tr("%1 and %2 both hold the %3 %4, but these rules allow each only once."),
                   displayName(pack_, *holder), nounOf(Item::list), item->name);
        }
    }

    const Pack& pack_;
    std::span<const Member> earlier_;
    const Member& member_;
    const Build& build_;
    const Creature& creature_;
    std::vector<TeamProblem>& problems_;
};

template <class Item, class Id>
void dropIfRetired(const Catalog<Item>& catalog, std::optional<Id>& id) {
    if (id && catalog[*id].retired)
        id.reset();
}

/// The creature's own sign, or else the one that does most for its best stats.
std::optional<SignId> suitedSign(const Pack& pack, const Creature& creature) {
    const auto merit = [&](const Sign& sign) {
        int gain = 0;
        for (const Stat stat : every<Stat>)
            gain += stat == Stat::Hp ? 0 : sign.changes[stat] * creature.stats[stat];
        return std::tuple(!sign.retired, sign.creature == creature.id, sign.element == creature.element,
                          gain);
    };
    const auto best = std::ranges::max_element(pack.signs, {}, merit);
    return best == pack.signs.end() || best->retired ? std::nullopt : std::optional(best->id);
}

/// The signature move first, then the strongest attacks of action types that the build lacks.
void fillMoves(const Pack& pack, const Creature& creature, Build& build) {
    std::vector<MoveId> left = learnableMoves(pack, creature);
    std::erase_if(left, [&](MoveId id) { return pack.moves[id].zodiac && !build.zodiacSign(); });
    const MoveList wanted = std::exchange(build.moves, {});
    const auto merit = [&](MoveId id) {
        const Move& move = pack.moves[id];
        const bool newType = move.isAttack() && std::ranges::none_of(build.moves, [&](MoveId taken) {
                                 return pack.moves[taken].action == move.action;
                             });
        const auto earliness = wanted.end() - std::ranges::find(wanted, id);
        return std::tuple(earliness, id == creature.signature, newType, move.power);
    };
    while (build.moves.size() < movesPerMember && !left.empty()) {
        build.moves.push_back(std::ranges::max(left, {}, merit));
        std::erase(left, build.moves.back());
    }
}

} // namespace

std::vector<TeamProblem> checkTeam(const Pack& pack, const Team& team) {
    std::vector<TeamProblem> problems;
    if (const qsizetype missing = teamSize - std::ssize(team.members); missing > 0) {
        problems.push_back({Severity::Unfinished, std::nullopt,
                            counted(missing, Tr::tr("The team needs one more member."),
                                    Tr::tr("The team needs %1 more members."))});
    }
    for (std::size_t place = 0; place < team.members.size(); ++place)
        MemberCheck(pack, team, static_cast<Place>(place), problems).run();

    std::vector<TeamProblem> sorted;
    for (const Severity severity : {Severity::Illegal, Severity::Unfinished, Severity::Hint}) {
        std::ranges::copy_if(problems, std::back_inserter(sorted),
                             [&](const TeamProblem& problem) { return problem.severity == severity; });
    }
    return sorted;
}

bool isLegal(const Pack& pack, const Team& team) {
    return isLegal(checkTeam(pack, team));
}

bool isLegal(const std::vector<TeamProblem>& problems) {
    return problems.empty() || problems.front().severity == Severity::Hint;
}

Member readyMadeMember(const Pack& pack, CreatureId creature) {
    const Creature& entry = pack.creatures[creature];
    Build build = entry.build;
    dropIfRetired(pack.signs, build.sign);
    dropIfRetired(pack.signs, build.innerSign);
    dropIfRetired(pack.weapons, build.weapon);
    dropIfRetired(pack.trinkets, build.trinket);
    if (!pack.rules().innerSigns)
        build.innerSign.reset();
    if (!build.sign)
        build.sign = suitedSign(pack, entry);
    fillMoves(pack, entry, build);
    return {creature, std::move(build)};
}

} // namespace tensai
