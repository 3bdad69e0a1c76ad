#include "model/fields/objections.h"
#include "model/formats/position_json.h"
#include "model/members.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai {
namespace {

constexpr auto positionKeys = std::to_array<std::string_view>({"sides"});
constexpr auto partyKeys = std::to_array<std::string_view>({"active", "members"});
constexpr auto memberKeys =
    std::to_array<std::string_view>({"creature", "sign", "inner_sign", "moves", "weapon", "trinket", "hp",
                                     "aether", "eidos", "statuses", "stages", "decoy", "locked"});

/// Reads one member, going on past a bad field so that several are reported at once.
class CombatantReader {
public:
    CombatantReader(const Pack& pack, const JsonNode& node, ProblemList& problems)
        : pack_(pack), node_(node), problems_(problems) {}

    Combatant read(bool onField) {
        node_.checkKeys(memberKeys, problems_);
        const std::size_t before = problems_.size();
        readMember();
        // The limits of a condition depend on the member.
        if (problems_.size() > before)
            return {};
        checkZodiac();
        readCondition();
        if (condition_.fainted())
            return {member_, {}};
        if (!onField)
            checkBenched();
        return {member_, condition_};
    }

private:
    template <class Read>
    void withField(std::string_view key, Read readValue) {
        if (const auto field = node_.find(key))
            problems_.attempt([&] { readValue(*field); });
    }

    void readMember() {
        const auto readId = [this](std::string_view key, auto& id, const auto& catalog) {
            withField(key, [&](const JsonNode& field) { id = field.idIn(catalog); });
        };
        Build& build = member_.build;
        problems_.attempt([this] { member_.creature = node_.required("creature").idIn(pack_.creatures); });
        readId("sign", build.sign, pack_.signs);
        readId("inner_sign", build.innerSign, pack_.signs);
        withField("moves", [&](const JsonNode& field) {
            for (const JsonNode& move : field.items(0, movesPerMember))
                problems_.attempt([&] { build.moves.push_back(move.idIn(pack_.moves)); });
        });
        readId("weapon", build.weapon, pack_.weapons);
        readId("trinket", build.trinket, pack_.trinkets);
    }

    // Not the weapon: a trade can hand a Zodiac one to a member without a sign, who then cannot use it.
    void checkZodiac() {
        for (const Slot slot : {Slot::Move1, Slot::Move2, Slot::Move3}) {
            const Technique* technique = techniqueIn(pack_, member_.build, slot);
            if (technique != nullptr && !affinityOf(pack_, member_.build, *technique))
                report("moves",
                       fill(Tr::tr("%1 needs a sign or an inner sign, to take its element and essence from."),
                            quoted(technique->name)));
        }
    }

    void readCondition() {
        condition_ = freshCondition(pack_, member_);
        const int fullHp = condition_.hp;
        const auto readNumber = [this](std::string_view key, int& number, int max) {
            withField(key, [&](const JsonNode& field) { number = numberIn(field, 0, max); });
        };
        readNumber("hp", condition_.hp, fullHp);
        readNumber("aether", condition_.bars[Essence::Aether], pack_.rules().essenceCap);
        readNumber("eidos", condition_.bars[Essence::Eidos], pack_.rules().essenceCap);
        readNumbers("statuses", condition_.statuses, [this](Status status, const JsonNode& number) {
            return numberIn(number, 0, maxStatusNumber(status));
        });
        readNumbers("stages", condition_.stages, [this](Stat stat, const JsonNode& number) {
            if (stat == Stat::Hp && numberIn(number, -maxStage, maxStage) != 0 && !condition_.fainted())
                number.fail(Tr::tr("HP has no stage."));
            return numberIn(number, -maxStage, maxStage);
        });
        readNumber("decoy", condition_.decoy, fullHp);
        withField("locked", [this](const JsonNode& field) {
            condition_.locked = static_cast<Slot>(field.term(termsOf<Slot>()));
        });
    }

    /// A fainted member may hold any numbers, since none of them count.
    int numberIn(const JsonNode& field, int min, int max) const {
        return condition_.fainted() ? field.integer() : field.integer(min, max);
    }

    /// An object whose keys are names, and so may be spelt in more than one way.
    template <class Enum, class Read>
    void readNumbers(std::string_view key, EnumMap<Enum, int>& numbers, Read readNumber) {
        EnumMap<Enum, bool> given;
        const auto readOne = [&](const QString& name, const JsonNode& number) {
            const auto term = parseTerm<Enum>(name);
            if (!term)
                number.fail(notAChoice(name, termsOf<Enum>()));
            if (std::exchange(given[*term], true))
                number.fail(fill(Tr::tr("The field %1 is given twice."), quoted(keyOf(*term))));
            numbers[*term] = readNumber(*term, number);
        };
        withField(key, [&](const JsonNode& field) {
            field.forEachField([&](const QString& name, const JsonNode& number) {
                problems_.attempt([&] { readOne(name, number); });
            });
        });
    }

    void checkBenched() {
        const Condition kept = benched(condition_);
        for (const Status status : every<Status>) {
            if (kept.statuses[status] == condition_.statuses[status])
                continue;
            report("statuses",
                   status == Status::Poisoned
                       ? Tr::tr("This member is benched, so its poison count is back at 1.")
                       : fill(Tr::tr("This member is benched, so it cannot be %1."), keyOf(status)));
        }
        if (kept.stages != condition_.stages)
            report("stages", Tr::tr("This member is benched, so it cannot have stages."));
        if (kept.decoy != condition_.decoy)
            report("decoy", Tr::tr("This member is benched, so it cannot have a decoy."));
        if (kept.locked != condition_.locked)
            report("locked", Tr::tr("This member is benched, so it cannot be locked."));
    }

    void report(std::string_view key, const QString& cause) {
        problems_.add(Problem{node_.required(key).place(), cause});
    }

    const Pack& pack_;
    JsonNode node_;
    ProblemList& problems_;
    Member member_;
    Condition condition_;
};

Party readParty(const Pack& pack, const JsonNode& node, ProblemList& problems) {
    node.checkKeys(partyKeys, problems);
    const std::vector<JsonNode> members = node.required("members").items(1, teamSize);
    Party party;
    if (const auto active = node.find("active"))
        party.active = static_cast<Place>(active->integer(1, static_cast<int>(members.size())) - 1);
    for (std::size_t place = 0; place < members.size(); ++place)
        problems.attempt([&] {
            party.members.push_back(
                CombatantReader(pack, members[place], problems).read(place == party.active));
        });
    return party;
}

} // namespace

Position readPosition(const Pack& pack, const JsonNode& node) {
    if (!node.find("sides") && node.find("creatures"))
        node.fail(Tr::tr("This is a pack, not a position."));
    ProblemList problems;
    Position position;
    node.checkKeys(positionKeys, problems);
    problems.attempt([&] {
        const std::vector<JsonNode> sides = node.required("sides").items(enumSize<Side>, enumSize<Side>);
        for (const Side side : every<Side>)
            problems.attempt([&] { position[side] = readParty(pack, sides[indexOf(side)], problems); });
    });
    problems.throwIfAny();
    return position;
}

Position readPosition(const Pack& pack, const QByteArray& json) {
    const Json document = JsonParser(json, maxPositionBytes).only();
    return readPosition(pack, JsonNode(document));
}

std::vector<Position> readPositions(const Pack& pack, const QByteArray& json) {
    JsonParser parser(json, maxPositionBytes);
    ProblemList problems;
    std::vector<Position> positions;
    // Nothing after a syntax error can be trusted, so that ends the reading.
    problems.attempt([&] {
        for (bool first = true; !parser.atEnd(); first = false) {
            const qsizetype line = parser.line();
            const Json document = parser.next();
            try {
                positions.push_back(readPosition(pack, JsonNode(document)));
            } catch (const Error& error) {
                problems.add(first && parser.atEnd() ? error : error.within(fill(Tr::tr("line %1"), line)));
            }
        }
    });
    problems.throwIfAny();
    return positions;
}

} // namespace tensai
