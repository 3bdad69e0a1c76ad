#pragma once

#include "model/formats/json_parser.h"
#include "model/problem_list.h"
#include "model/terms.h"

#include <functional>
#include <limits>
#include <string_view>

namespace tensai {

/// A value inside a parsed document, read strictly: anything unexpected throws an `Error` that names its
/// place, such as "moves[2] (Flare).power". A field that is null counts as left out.
class JsonNode {
public:
    /// The document must outlive the node and all that come from it.
    explicit JsonNode(const Json& document) : JsonNode(&document, &document) {}
    explicit JsonNode(Json&&) = delete;

    int integer(int min = std::numeric_limits<int>::min(), int max = std::numeric_limits<int>::max()) const;
    bool boolean() const;
    QString text() const;

    /// The index of the term that this text names.
    std::size_t term(std::span<const Term> terms) const;

    /// The id of the entry that this text names in one of a pack's lists.
    auto idIn(const auto& catalog) const {
        const auto* entry = catalog.find(text());
        if (entry == nullptr)
            fail(catalog.notFound(text()));
        return entry->id;
    }

    /// The items of a list that has from `min` to `max` of them.
    std::vector<JsonNode> items(int min, int max) const;

    void expectObject() const;

    /// A field of an object.
    std::optional<JsonNode> find(std::string_view key) const;
    JsonNode required(std::string_view key) const;

    /// Each field of an object, with its key.
    void forEachField(const std::function<void(const QString&, const JsonNode&)>& visit) const;

    /// Adds a problem for each field that has none of these keys. Throws if this is no object.
    void checkKeys(std::span<const std::string_view> known, ProblemList& problems) const;

    /// Searches the document, which keeps sound input from paying for places that nobody reads.
    QString place() const;

    [[noreturn]] void fail(const QString& cause) const;

private:
    JsonNode(const Json* document, const Json* value) : document_(document), value_(value) {}

    [[noreturn]] void failAsNot(const QString& expected) const;

    const Json* document_;
    const Json* value_;
};

} // namespace tensai
