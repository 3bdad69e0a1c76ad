#pragma once

#include "calc/rules/state.h"
#include "calc/solver/bounds.h"
#include "model/command.h"

#include <atomic>
#include <memory>
#include <optional>
#include <stop_token>

namespace tensai {

/// A hash of a whole state, wide enough that no search will meet two states that share one.
struct Fingerprint {
    std::uint64_t main;
    std::uint64_t extra;
};

Fingerprint fingerprintOf(const State& state);

/// What searches have found out about positions. Threads may share it without locks.
class Table {
public:
    /// Which of a state's values is meant.
    struct Key {
        Fingerprint state;
        int depth;
        unsigned horizon;
    };

    struct Finding {
        Bounds bounds{-1, 1};             ///< From exactly this key.
        std::optional<Commands> tryFirst; ///< What did well in this state, at any depth.
    };

    /// It starts small, and never takes more than `maxBytes`.
    explicit Table(std::size_t maxBytes);

    /// Starts fetching what `find` will read.
    void prefetch(const Key& key) const;

    Finding find(const Key& key) const;
    void store(const Key& key, Bounds bounds, Commands best);

    /// Makes room for so many entries as far as the cap allows. Not while it is being searched.
    void reserve(std::size_t entries, const std::stop_token& stop = {});

    /// Takes no time. Not while it is being searched.
    void clear();

private:
    struct Entry;
    struct Bucket;

    std::unique_ptr<void, void (*)(void*)> memory_;
    Bucket* buckets_ = nullptr;
    std::size_t maxSize_;
    std::size_t size_;
    std::uint16_t generation_ = 1;
};

} // namespace tensai
