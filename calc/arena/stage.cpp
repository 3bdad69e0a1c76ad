#include "calc/arena/stage.h"

#include "model/fields/objections.h"
#include "model/formats/json_node.h"
#include "model/legality.h"
#include "model/members.h"
#include "model/text.h"

#include <QDir>
#include <QResource>

#include <nlohmann/json.hpp>

namespace tensai::arena {
namespace {

constexpr int stageFormat = 1;
constexpr int longestName = 60;
constexpr int longestDescription = 400;
constexpr int highestPercent = 2000;

constexpr auto stageKeys =
    std::to_array<std::string_view>({"format", "name", "description", "reward", "party", "enemies"});
constexpr auto enemyKeys = std::to_array<std::string_view>(
    {"name", "creature", "best", "element", "moves", "fights", "at", "stats", "alert", "state"});
constexpr std::array<Term, 2> fightingStyles{{{"melee", "melee"}, {"ranged", "ranged"}}};

template <class Enum>
Enum termIn(const JsonNode& node) {
    return static_cast<Enum>(node.term(termsOf<Enum>()));
}

QString lineIn(const JsonNode& node, int longest) {
    QString line = node.text().simplified();
    if (line.isEmpty() || line.size() > longest || std::ranges::any_of(line, isControl))
        node.fail(fill(Tr::tr("It must be plain text of 1 to %1 characters."), longest));
    return line;
}

class StageReader {
public:
    explicit StageReader(const Pack& pack) : pack_(pack) {}

    Stage read(const JsonNode& node) {
        if (!node.find("enemies") && node.find("creatures"))
            node.fail(Tr::tr("This is a pack, not a stage."));
        node.checkKeys(stageKeys, problems_);
        Stage stage;
        must(node, "format", [](const JsonNode& field) {
            if (field.integer() != stageFormat)
                field.fail(fill(Tr::tr("This program reads stages of format %1."), stageFormat));
        });
        must(node, "name", [&](const JsonNode& field) { stage.name = lineIn(field, longestName); });
        must(node, "reward", [&](const JsonNode& field) { stage.reward = lineIn(field, longestName); });
        may(node, "description", [&](const JsonNode& field) {
            if (!field.text().trimmed().isEmpty())
                stage.description = lineIn(field, longestDescription);
        });
        forEachUnit(node, "party", [&](const JsonNode& item) { stage.party.push_back(placeIn(item)); });
        forEachUnit(node, "enemies", [&](const JsonNode& item) { stage.enemies.push_back(enemyIn(item)); });
        problems_.throwIfAny();
        return stage;
    }

private:
    using Read = std::function<void(const JsonNode&)>;

    void must(const JsonNode& node, std::string_view key, const Read& readField) {
        problems_.attempt([&] { readField(node.required(key)); });
    }

    void may(const JsonNode& node, std::string_view key, const Read& readField) {
        if (node.find(key))
            must(node, key, readField);
    }

    void forEachUnit(const JsonNode& node, std::string_view key, const Read& readItem) {
        must(node, key, [&](const JsonNode& field) {
            for (const JsonNode& item : field.items(1, teamSize))
                problems_.attempt([&] { readItem(item); });
        });
    }

    Point placeIn(const JsonNode& node) {
        const std::vector<JsonNode> figures = node.items(2, 2);
        const Point place{figures[0].integer(1, fieldSize.x / metre - 1) * metre,
                          figures[1].integer(1, fieldSize.y / metre - 1) * metre};
        if (std::ranges::count(taken_, place) > 0)
            node.fail(Tr::tr("Another unit already stands here."));
        return taken_.emplace_back(place);
    }

    StageEnemy enemyIn(const JsonNode& node) {
        node.checkKeys(enemyKeys, problems_);
        StageEnemy enemy;
        problems_.attempt([&] { enemy.member = memberIn(node); });
        may(node, "name", [&](const JsonNode& field) { enemy.member.nickname = lineIn(field, longestName); });
        must(node, "at", [&](const JsonNode& field) { enemy.at = placeIn(field); });
        may(node, "alert", [&](const JsonNode& field) { enemy.alert = field.boolean(); });
        may(node, "fights", [&](const JsonNode& field) { enemy.melee = field.term(fightingStyles) == 0; });
        may(node, "state", [&](const JsonNode& field) { enemy.stance = termIn<Stance>(field); });
        may(node, "stats", [&](const JsonNode& field) { readPercents(field, enemy.percents); });
        return enemy;
    }

    static void readPercents(const JsonNode& node, Stats& percents) {
        EnumMap<Stat, bool> given;
        node.forEachField([&](const QString& name, const JsonNode& number) {
            const auto stat = parseTerm<Stat>(name);
            if (!stat)
                number.fail(notAChoice(name, termsOf<Stat>()));
            if (std::exchange(given[*stat], true))
                number.fail(fill(Tr::tr("The field %1 is given twice."), quoted(keyOf(*stat))));
            percents[*stat] = number.integer(1, highestPercent);
        });
    }

    Member memberIn(const JsonNode& node) const {
        const auto named = node.find("creature");
        if (named.has_value() == node.find("best").has_value() || (named && node.find("element")))
            node.fail(Tr::tr("Give either “creature”, or “best” and perhaps “element”."));
        Member member = readyMadeMember(pack_, named ? named->idIn(pack_.creatures) : bestCreature(node));
        if (const auto moves = node.find("moves")) {
            member.build.moves.clear();
            member.build.weapon.reset();
            for (const JsonNode& move : moves->items(0, movesPerMember))
                member.build.moves.push_back(move.idIn(pack_.moves));
        }
        return member;
    }

    /// Of the element if the pack has one, so that a stage needs to know nothing of the pack.
    CreatureId bestCreature(const JsonNode& node) const {
        const Stat stat = termIn<Stat>(node.required("best"));
        const auto elementField = node.find("element");
        const auto element = elementField ? std::optional(termIn<Element>(*elementField)) : std::nullopt;
        const auto merit = [&](const Creature& creature) {
            return std::tuple(!creature.retired, element && creature.element == element,
                              creature.stats[stat]);
        };
        if (pack_.creatures.size() == 0)
            node.fail(Tr::tr("The pack has no creature to play this enemy."));
        return std::ranges::max_element(pack_.data().creatures, {}, merit)->id;
    }

    const Pack& pack_;
    ProblemList problems_;
    std::vector<Point> taken_;
};

} // namespace

Stage readStage(const Pack& pack, const QByteArray& json) {
    const Json document = JsonParser(json, maxStageBytes).only();
    return StageReader(pack).read(JsonNode(document));
}

std::vector<Stage> builtInStages(const Pack& pack) {
    std::vector<Stage> stages;
    for (const QFileInfo& file : QDir(":/stages").entryInfoList(QDir::Files, QDir::Name))
        stages.push_back(readStage(pack, QResource(file.filePath()).uncompressedData()));
    return stages;
}

} // namespace tensai::arena
