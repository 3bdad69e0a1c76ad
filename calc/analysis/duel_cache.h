#pragma once

#include <QHash>

#include <mutex>
#include <optional>

namespace tensai {

/// The values of duels, by everything that they depend on. Threads may share it. When it is full, those that
/// were asked for longest ago go.
class DuelCache {
public:
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    static constexpr qsizetype defaultCapacity = qsizetype{1} << 20U;

    explicit DuelCache(qsizetype capacity = defaultCapacity) : capacity_(capacity) {}

    /// The one that the program's analyses share.
    static DuelCache& shared();

    std::optional<double> find(const Key& key);
    void store(const Key& key, double value);
    qsizetype size() const;

private:
    void makeRecent(const Key& key, double value);

    qsizetype capacity_;
    mutable std::mutex mutex_;
    QHash<Key, double> recent_;
    QHash<Key, double> older_;
};

} // namespace tensai
