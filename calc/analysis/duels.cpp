#include "calc/analysis/duels.h"

#include "calc/dice.h"
#include "calc/solver/search.h"
#include "model/revision.h"
#include "model/text.h"

namespace tensai {

std::vector<double> DuelTable::column(std::size_t column) const {
    std::vector<double> cells(rows);
    for (std::size_t row = 0; row < rows; ++row)
        cells[row] = at(row, column);
    return cells;
}

struct Duels::Worker {
    Search search;
};

Duels::Duels(PackPtr pack, DuelOptions options)
    : pack_(std::move(pack)), options_(std::move(options)),
      terms_(Dice(qHash(revisionOf({.rules = pack_->rules()})), options_.depth).next()),
      workers_(std::min(threadCount(options_.threads), threadCount(allCores))) {}

Duels::~Duels() = default;

Duels& Duels::rough() {
    if (pack_->rules().offBalanceChance.numerator == 0)
        return *this;
    if (!rough_) {
        PackData data = pack_->data();
        data.rules.offBalanceChance = {};
        rough_ = std::make_unique<Duels>(std::make_shared<const Pack>(std::move(data)), options_);
    }
    return *rough_;
}

double Duels::value(const Member& first, const Member& second) {
    return table({&first, 1}, {&second, 1}).values.front();
}

std::vector<double> Duels::values(std::span<const Pair> pairs) {
    std::vector<double> values(pairs.size());
    forEach(pairs.size(), [&](std::size_t index, int worker) {
        values[index] = valueOf(*pairs[index].first, *pairs[index].second, worker);
    });
    return values;
}

DuelTable Duels::table(std::span<const Member> members, std::span<const Member> opponents,
                       const Progress& progress, const OnCell& onCell) {
    const std::vector<Duellist> rows = duellistsOf(*pack_, members);
    const std::vector<Duellist> columns = duellistsOf(*pack_, opponents);
    DuelTable table{rows.size(), columns.size(), std::vector<double>(rows.size() * columns.size())};
    std::mutex reporting;
    double done = 0;
    forEach(table.values.size(), [&](std::size_t index, int worker) {
        const std::size_t row = index / table.columns;
        const std::size_t column = index % table.columns;
        table.values[index] = valueOf(rows[row], columns[column], worker);
        const std::scoped_lock lock(reporting);
        if (onCell)
            onCell(row, column, table.values[index]);
        if (progress)
            progress(++done / static_cast<double>(table.values.size()));
    });
    return table;
}

/// A duel seen from the other side is the negative, so only one of the two is ever solved.
double Duels::valueOf(const Duellist& first, const Duellist& second, int worker) {
    if (first.key == second.key)
        return 0;
    const Side side = first.key < second.key ? Side::First : Side::Second;
    const Duellist& lower = side == Side::First ? first : second;
    const Duellist& higher = side == Side::First ? second : first;
    const DuelCache::Key key{lower.key ^ terms_, higher.key};
    std::optional<double> value = options_.cache->find(key);
    if (!value) {
        const Setup setup(*pack_, duelPosition(*pack_, lower.member, higher.member));
        value = workers_[worker].search.value(setup, setup.start(), options_.depth, options_.stop);
        if (!value)
            throw Stopped();
        options_.cache->store(key, *value);
        ++solved_;
    }
    return valueFor(side, *value);
}

void Duels::forEach(std::size_t count, const std::function<void(std::size_t, int)>& job) const {
    if (!parallelFor(count, static_cast<int>(workers_.size()), options_.stop, job))
        throw Stopped();
}

} // namespace tensai
