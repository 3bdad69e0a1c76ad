#pragma once

#include "model/names.h"
#include "model/terms.h"

#include <QHash>

#include <optional>
#include <span>
#include <unordered_map>

namespace tensai {

/// One of a pack's lists, looked up by id or by name. It does not own the entries.
template <class Item>
class Catalog {
public:
    using Id = decltype(Item::id);

    explicit Catalog(std::span<const Item> items) : items_(items) {
        for (const Item& item : items_) {
            byId_.emplace(item.id, &item);
            byName_.insert(foldName(item.name), &item);
        }
    }

    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }
    std::size_t size() const { return items_.size(); }

    /// The id must be in the list.
    const Item& operator[](Id id) const { return *byId_.at(id); }

    const Item* find(std::optional<Id> id) const {
        const auto found = id ? byId_.find(*id) : byId_.end();
        return found == byId_.end() ? nullptr : found->second;
    }

    const Item* find(const QString& name) const { return byName_.value(foldName(name)); }

    QStringList names() const {
        QStringList all;
        for (const Item& item : items_)
            all << item.name;
        return all;
    }

    /// Says that the list lacks this name, and suggests the nearest.
    QString notFound(const QString& name) const { return unknownName(nounOf(Item::list), name, names()); }

private:
    std::span<const Item> items_;
    std::unordered_map<Id, const Item*> byId_;
    QHash<QString, const Item*> byName_;
};

} // namespace tensai
