#include "calc/analysis/duel_cache.h"

#include <utility>

namespace tensai {

DuelCache& DuelCache::shared() {
    static DuelCache cache;
    return cache;
}

std::optional<double> DuelCache::find(const Key& key) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = recent_.constFind(key); found != recent_.cend())
        return *found;
    const auto found = older_.constFind(key);
    if (found == older_.cend())
        return std::nullopt;
    const double value = *found;
    makeRecent(key, value);
    return value;
}

void DuelCache::store(const Key& key, double value) {
    const std::scoped_lock lock(mutex_);
    makeRecent(key, value);
}

qsizetype DuelCache::size() const {
    const std::scoped_lock lock(mutex_);
    return recent_.size() + older_.size();
}

void DuelCache::makeRecent(const Key& key, double value) {
    if (recent_.size() >= capacity_ / 2)
        older_ = std::exchange(recent_, {});
    recent_.insert(key, value);
}

} // namespace tensai
