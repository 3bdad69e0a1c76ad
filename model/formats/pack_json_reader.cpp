#include "model/fields/fields.h"
#include "model/fields/validation.h"
#include "model/formats/json_node.h"
#include "model/formats/pack_json.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

#include <set>

namespace tensai {
namespace {

using Keys = std::vector<std::string_view>;

/// The keys of the object that holds these fields, in which a group counts as one.
template <class Owner>
Keys outerKeysOf(Fields<Owner> fields) {
    Keys keys;
    keys.reserve(fields.size());
    for (const FieldSpec& field : fields)
        keys.emplace_back(field.group != nullptr ? field.group : field.key);
    return keys;
}

void checkFormat(const JsonNode& root) {
    if (!root.find("format") && root.find("sides"))
        root.fail(Tr::tr("This is a position, not a pack."));
    const JsonNode node = root.required("format");
    if (const int format = node.integer(); format != packFormat)
        node.fail(
            fill(Tr::tr("This version of Tensai Lab reads packs of format %1, not %2."), packFormat, format));
}

/// Goes on past a bad field, so that a designer hears of several at once.
class PackReader {
public:
    PackPtr read(const JsonNode& root) {
        checkFormat(root);
        readSettings(root);

        // Entries refer to one another by name, so all names come first.
        const std::size_t before = problems_.size();
        forEachList(data_, [&](auto& list) { problems_.attempt([&] { readIdentities(root, list); }); });
        if (problems_.size() > before)
            problems_.throwIfAny();
        forEachList(data_, [this](auto& list) { readEntries(list); });

        // What was only partly read would draw complaints that are not true of the file.
        for (const Finding& finding : validate(data_)) {
            const PackLocation& at = finding.location;
            if (at.index ? !partlyRead_.contains({*at.list, *at.index}) : before == 0)
                problems_.add(finding.problem());
        }
        problems_.throwIfAny();
        return std::make_shared<const Pack>(std::move(data_));
    }

private:
    /// One of the six lists, as far as references to it need.
    struct Roll {
        std::vector<JsonNode> nodes;
        QStringList names;
        QHash<QString, int> idsByFoldedName;
    };

    void readSettings(const JsonNode& root) {
        Keys keys = outerKeysOf(fieldsOf<PackData>());
        keys.insert(keys.end(), {"format", "rules"});
        for (const Term& list : termsOf<ListKind>())
            keys.emplace_back(list.key);
        root.checkKeys(keys, problems_);
        readFields(root, fieldsOf<PackData>(), data_);
        if (data_.family.isEmpty())
            data_.family = data_.name;
        if (const auto rules = root.find("rules"))
            problems_.attempt([&] { readObject(*rules, fieldsOf<Rules>(), data_.rules); });
    }

    template <class Item>
    void readIdentities(const JsonNode& root, std::vector<Item>& list) {
        Roll& roll = rolls_[Item::list];
        if (const auto node = root.find(termsOf<ListKind>()[indexOf(Item::list)].key))
            roll.nodes = node->items(0, maxEntriesPerList);
        list.reserve(roll.nodes.size());
        for (const JsonNode& node : roll.nodes) {
            Item& entry = list.emplace_back();
            problems_.attempt([&] {
                node.expectObject();
                readFields(node, fieldsOf<Item>().first(identityFields), entry);
            });
            roll.names << entry.name;
            roll.idsByFoldedName.insert(foldName(entry.name), static_cast<int>(entry.id));
        }
    }

    template <class Item>
    void readEntries(std::vector<Item>& list) {
        const Keys keys = outerKeysOf(fieldsOf<Item>());
        for (int index = 0; index < std::ssize(list); ++index) {
            const JsonNode& node = rolls_[Item::list].nodes[index];
            const std::size_t before = problems_.size();
            node.checkKeys(keys, problems_);
            readFields(node, fieldsOf<Item>().subspan(identityFields), list[index]);
            if (problems_.size() > before)
                partlyRead_.emplace(Item::list, index);
        }
    }

    template <class Owner>
    void readObject(const JsonNode& node, Fields<Owner> fields, Owner& owner) {
        node.checkKeys(outerKeysOf(fields), problems_);
        readFields(node, fields, owner);
    }

    template <class Owner>
    void readFields(const JsonNode& node, Fields<Owner> fields, Owner& owner) {
        forEachGroup(fields, [&](const char* group, Fields<Owner> members) {
            if (group == nullptr)
                readValues(node, members, owner);
            else
                problems_.attempt([&] { readGroup(node, group, members, owner); });
        });
    }

    template <class Owner>
    void readGroup(const JsonNode& outer, const char* group, Fields<Owner> members, Owner& owner) {
        const bool required = std::ranges::count(members, Presence::Required, &FieldSpec::presence) > 0;
        if (const auto node = required ? outer.required(group) : outer.find(group)) {
            Keys keys;
            std::ranges::transform(members, std::back_inserter(keys), &FieldSpec::key);
            node->checkKeys(keys, problems_);
            readValues(*node, members, owner);
        }
    }

    template <class Owner>
    void readValues(const JsonNode& node, Fields<Owner> fields, Owner& owner) {
        for (const Field<Owner>& field : fields) {
            problems_.attempt([&] {
                if (const auto value = field.presence == Presence::Required ? node.required(field.key)
                                                                            : node.find(field.key))
                    field.set(owner, checkedValue(*value, field));
            });
        }
    }

    QVariant checkedValue(const JsonNode& node, const FieldSpec& field) {
        QVariant value = readValue(node, field);
        if (const auto objection = objectionTo(field, value))
            node.fail(*objection);
        return value;
    }

    QVariant readValue(const JsonNode& node, const FieldSpec& field) {
        switch (field.type) {
        case FieldType::Integer: return node.integer(field.min, field.max);
        case FieldType::Boolean: return node.boolean();
        case FieldType::Name:
        case FieldType::Picture: return node.text().trimmed();
        case FieldType::Text: return node.text();
        case FieldType::Choice: return static_cast<int>(node.term(field.choices));
        case FieldType::Reference: return readReference(node, field.target);
        case FieldType::References: return QVariant::fromValue(readReferences(node, field));
        case FieldType::Chance: {
            const auto numbers = node.items(2, 2);
            return QVariant::fromValue(Chance{numbers[0].integer(), numbers[1].integer()});
        }
        case FieldType::Effects: return QVariant::fromValue(readParts<Effect>(node, field));
        case FieldType::Traits: return QVariant::fromValue(readParts<Trait>(node, field));
        }
        Q_UNREACHABLE();
    }

    int readReference(const JsonNode& node, ListKind target) const {
        const Roll& roll = rolls_[target];
        const auto found = roll.idsByFoldedName.find(foldName(node.text()));
        if (found == roll.idsByFoldedName.end())
            node.fail(unknownName(nounOf(target), node.text(), roll.names));
        return *found;
    }

    QList<int> readReferences(const JsonNode& node, const FieldSpec& field) const {
        QList<int> ids;
        for (const JsonNode& item : node.items(field.min, field.max))
            ids << readReference(item, field.target);
        return ids;
    }

    template <class Part>
    std::vector<Part> readParts(const JsonNode& node, const FieldSpec& field) {
        std::vector<Part> parts;
        for (const JsonNode& item : node.items(field.min, field.max)) {
            Part& part = parts.emplace_back();
            problems_.attempt([&] {
                const Field<Part>& kind = fieldsOf(part.kind).front();
                kind.set(part, readValue(item.required(kind.key), kind));
                readObject(item, fieldsOf(part.kind), part);
            });
        }
        return parts;
    }

    static constexpr std::size_t identityFields = 2; // The id and the name.

    PackData data_;
    ProblemList problems_;
    EnumMap<ListKind, Roll> rolls_;
    std::set<std::pair<ListKind, int>> partlyRead_;
};

} // namespace

PackPtr readPack(const QByteArray& json) {
    const Json document = JsonParser(json, maxPackBytes).only();
    return readPack(JsonNode(document));
}

PackPtr readPack(const JsonNode& node) {
    return PackReader().read(node);
}

} // namespace tensai
