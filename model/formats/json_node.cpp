#include "model/formats/json_node.h"

#include "model/fields/location.h"
#include "model/fields/objections.h"
#include "model/names.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace tensai {
namespace {

QString textOf(std::string_view utf8) {
    return QString::fromUtf8(QByteArrayView(utf8));
}

/// What people know an item of a list by: an entry's name, or a member's creature.
QString captionOf(const Json& item) {
    for (const char* key : {"name", "creature"}) {
        if (const auto field = item.find(key); field != item.end() && field->is_string())
            return textOf(field->get_ref<const std::string&>());
    }
    return {};
}

/// The steps that lead from `from` down to `to`, if any do.
std::optional<QString> pathBetween(const Json& from, const Json* to) {
    if (&from == to)
        return QString();
    if (!from.is_structured())
        return std::nullopt;
    std::size_t index = 0;
    for (auto child = from.begin(); child != from.end(); ++child, ++index) {
        if (const auto rest = pathBetween(*child, to))
            return (from.is_array() ? itemPlace(index, captionOf(*child))
                                    : '.' + excerpt(textOf(child.key()))) +
                   *rest;
    }
    return std::nullopt;
}

QString sketchOf(const Json& value) {
    if (value.is_string())
        return fill(Tr::tr("the text %1"), quoted(textOf(value.get_ref<const std::string&>())));
    if (value.is_structured())
        return value.is_array() ? Tr::tr("a list") : Tr::tr("an object");
    return textOf(value.dump());
}

} // namespace

int JsonNode::integer(int min, int max) const {
    if (!value_->is_number() || std::trunc(value_->get<double>()) != value_->get<double>())
        failAsNot(Tr::tr("a whole number"));
    const auto number = value_->get<double>();
    if (number < min || number > max)
        fail(outOfRange(sketchOf(*value_), min, max));
    return static_cast<int>(number);
}

bool JsonNode::boolean() const {
    if (!value_->is_boolean())
        failAsNot(Tr::tr("true or false"));
    return value_->get<bool>();
}

QString JsonNode::text() const {
    if (!value_->is_string())
        failAsNot(Tr::tr("text in quotation marks"));
    return textOf(value_->get_ref<const std::string&>());
}

std::size_t JsonNode::term(std::span<const Term> terms) const {
    const auto index = findTerm(terms, text());
    if (!index)
        fail(notAChoice(text(), terms));
    return *index;
}

std::vector<JsonNode> JsonNode::items(int min, int max) const {
    if (!value_->is_array())
        failAsNot(Tr::tr("a list in [square brackets]"));
    if (const qsizetype count = std::ssize(*value_); count < min || count > max)
        fail(wrongCount(count, min, max));
    std::vector<JsonNode> nodes;
    nodes.reserve(value_->size());
    for (const Json& item : *value_)
        nodes.push_back({document_, &item});
    return nodes;
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    expectObject();
    const auto field = value_->find(key);
    if (field == value_->end() || field->is_null())
        return std::nullopt;
    return JsonNode(document_, &*field);
}

JsonNode JsonNode::required(std::string_view key) const {
    if (const auto field = find(key))
        return *field;
    throw Error(value_ == document_ ? textOf(key) : place() + '.' + textOf(key), valueMissing());
}

void JsonNode::forEachField(const std::function<void(const QString&, const JsonNode&)>& visit) const {
    expectObject();
    for (const auto& [key, field] : value_->get_ref<const Json::object_t&>()) {
        if (!field.is_null())
            visit(textOf(key), {document_, &field});
    }
}

void JsonNode::checkKeys(std::span<const std::string_view> known, ProblemList& problems) const {
    expectObject();
    for (const auto& [key, field] : value_->get_ref<const Json::object_t&>()) {
        if (std::ranges::find(known, key) != known.end())
            continue;
        QStringList candidates;
        std::ranges::transform(known, std::back_inserter(candidates), textOf);
        problems.add(Problem{JsonNode(document_, &field).place(),
                             unknownName(Tr::tr("field"), textOf(key), candidates)});
    }
}

QString JsonNode::place() const {
    const QString path = pathBetween(*document_, value_).value_or(QString());
    return path.startsWith('.') ? path.sliced(1) : path;
}

void JsonNode::fail(const QString& cause) const {
    throw Error(place(), cause);
}

void JsonNode::failAsNot(const QString& expected) const {
    fail(fill(Tr::tr("It must be %1, not %2."), expected, sketchOf(*value_)));
}

void JsonNode::expectObject() const {
    if (!value_->is_object())
        failAsNot(Tr::tr("an object in {curly brackets}"));
}

} // namespace tensai
