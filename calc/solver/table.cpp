#include "calc/solver/table.h"

#include "calc/dice.h"

#include <bit>
#include <cstdlib>
#include <utility>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace tensai {
namespace {

__extension__ using Wide = unsigned __int128;

constexpr std::size_t wordsPerState = sizeof(State) / sizeof(std::uint64_t);

constexpr auto hashKeys = [] {
    std::array<std::uint64_t, wordsPerState> keys{};
    Dice dice(0);
    for (std::uint64_t& key : keys)
        key = dice.next();
    return keys;
}();

/// The part of an entry that is neither its fingerprint nor its bounds.
struct Label {
    std::uint16_t generation;
    std::uint16_t extra; ///< More of the fingerprint.
    std::uint8_t depth;
    std::uint8_t horizon;
    Commands best;
};

/// Reading at random over small pages costs a fifth of a search's time. Only a hint, so failure is no matter.
void askForLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    if (std::align(largePage, largePage, start, bytes) != nullptr)
        madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace

Fingerprint fingerprintOf(const State& state) {
    // The NH hash of UMAC: any two inputs collide for one choice of keys in 2^64.
    const auto words = std::bit_cast<std::array<std::uint64_t, wordsPerState>>(state);
    Wide sum = 0;
    for (std::size_t index = 0; index < wordsPerState; index += 2)
        sum += Wide{words[index] + hashKeys[index]} * (words[index + 1] + hashKeys[index + 1]);
    const auto high = static_cast<std::uint64_t>(sum >> 64U);
    return {Dice::scrambled(static_cast<std::uint64_t>(sum) + high * hashKeys[0]), high};
}

/// Its first word is the fingerprint mixed with the others, so one that two threads wrote at once matches
/// nothing.
struct Table::Entry {
    std::array<std::uint64_t, 4> words;

    Entry loaded() {
        Entry copy;
        for (std::size_t index = 0; index < words.size(); ++index)
            copy.words[index] = std::atomic_ref(words[index]).load(std::memory_order_relaxed);
        return copy;
    }

    void write(std::uint64_t fingerprint, Bounds bounds, Label label) {
        Entry fresh{{fingerprint, std::bit_cast<std::uint64_t>(bounds.low),
                     std::bit_cast<std::uint64_t>(bounds.high), std::bit_cast<std::uint64_t>(label)}};
        fresh.words[0] = fresh.fingerprint();
        for (std::size_t index = 0; index < words.size(); ++index)
            std::atomic_ref(words[index]).store(fresh.words[index], std::memory_order_relaxed);
    }

    std::uint64_t fingerprint() const { return words[0] ^ words[1] ^ std::rotl(words[2], 29) ^ words[3]; }
    Bounds bounds() const { return {std::bit_cast<double>(words[1]), std::bit_cast<double>(words[2])}; }
    Label label() const { return std::bit_cast<Label>(words[3]); }

    bool holdsState(const Key& key, std::uint16_t generation) const {
        return fingerprint() == key.state.main && label().generation == generation &&
               label().extra == static_cast<std::uint16_t>(key.state.extra);
    }
    bool holdsDepth(const Key& key) const {
        return label().depth == key.depth && label().horizon == key.horizon;
    }
};

/// One cache line. A state has one bucket for all its depths.
struct alignas(64) Table::Bucket {
    std::array<Entry, 2> entries;
};

Table::Table(std::size_t maxBytes)
    : memory_(nullptr, std::free),
      maxSize_(std::bit_floor(std::max<std::size_t>(maxBytes / sizeof(Bucket), 1))),
      size_(std::min<std::size_t>(maxSize_, 256)) {
    // The system hands over zeroed pages only as they are first touched.
    std::size_t bytes = (maxSize_ + 1) * sizeof(Bucket);
    memory_.reset(std::calloc(bytes, 1));
    void* start = memory_.get();
    if (start == nullptr)
        throw std::bad_alloc();
    buckets_ = static_cast<Bucket*>(std::align(alignof(Bucket), maxSize_ * sizeof(Bucket), start, bytes));
}

void Table::prefetch(const Key& key) const {
    __builtin_prefetch(&buckets_[key.state.main & (size_ - 1)]);
}

Table::Finding Table::find(const Key& key) const {
    Finding finding;
    for (Entry& shared : buckets_[key.state.main & (size_ - 1)].entries) {
        const Entry entry = shared.loaded();
        if (!entry.holdsState(key, generation_))
            continue;
        finding.tryFirst = entry.label().best;
        if (entry.holdsDepth(key)) {
            finding.bounds = entry.bounds();
            break;
        }
    }
    return finding;
}

void Table::store(const Key& key, Bounds bounds, Commands best) {
    // It takes the place of its own older self, or else of the entry that saves the least work.
    const auto worth = [&](Entry& shared) {
        const Entry entry = shared.loaded();
        if (entry.holdsState(key, generation_) && entry.holdsDepth(key))
            return -1;
        return entry.label().generation == generation_ ? int{entry.label().depth} : 0;
    };
    auto& [first, second] = buckets_[key.state.main & (size_ - 1)].entries;
    const Label label{generation_, static_cast<std::uint16_t>(key.state.extra),
                      static_cast<std::uint8_t>(key.depth), static_cast<std::uint8_t>(key.horizon), best};
    (worth(first) <= worth(second) ? first : second).write(key.state.main, bounds, label);
}

void Table::reserve(std::size_t entries, const std::stop_token& stop) {
    const std::size_t size = std::clamp(std::bit_ceil(std::min(entries, maxSize_)), size_, maxSize_);
    if (size == size_)
        return;
    askForLargePages(buckets_, size * sizeof(Bucket));
    // An entry's new bucket is its old one or lies in the new part, which no other old bucket feeds.
    for (std::size_t index = 0; index < size_ && !stop.stop_requested(); ++index) {
        for (std::size_t way = 0; way < 2; ++way) {
            Entry& entry = buckets_[index].entries[way];
            const std::size_t home = entry.fingerprint() & (size - 1);
            if (entry.label().generation == generation_ && home != index)
                buckets_[home].entries[way] = std::exchange(entry, {});
        }
    }
    size_ = size;
}

void Table::clear() {
    if (++generation_ == 0) {
        std::fill_n(buckets_, size_, Bucket{});
        generation_ = 1;
    }
}

} // namespace tensai
