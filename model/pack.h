#pragma once

#include "model/catalog.h"
#include "model/entries.h"
#include "model/rules.h"

#include <memory>
#include <mutex>

namespace tensai {

/// A pack's content as plain values, to be read, stored or edited.
struct PackData {
    QString name;
    QString family; ///< Packs of one family share ids, and so team codes.
    Rules rules;
    std::vector<Sign> signs;
    std::vector<Move> moves;
    std::vector<Weapon> weapons;
    std::vector<Passive> passives;
    std::vector<Trinket> trinkets;
    std::vector<Creature> creatures;

    bool operator==(const PackData&) const = default;
};

/// Everything a game is made of: immutable, indexed and safe to share between threads.
class Pack {
    PackData data_; // First, since the catalogs point into it.

public:
    /// `data` must be valid: every id that it refers to exists.
    explicit Pack(PackData data);
    Pack(const Pack&) = delete;
    Pack& operator=(const Pack&) = delete;

    const PackData& data() const { return data_; }
    const QString& name() const { return data_.name; }
    const QString& family() const { return data_.family; }
    const Rules& rules() const { return data_.rules; }

    /// A short hash of everything that affects play.
    const QString& revision() const;

    const Catalog<Sign> signs;
    const Catalog<Move> moves;
    const Catalog<Weapon> weapons;
    const Catalog<Passive> passives;
    const Catalog<Trinket> trinkets;
    const Catalog<Creature> creatures;

private:
    mutable std::once_flag revisionOnce_;
    mutable QString revision_;
};

using PackPtr = std::shared_ptr<const Pack>;

} // namespace tensai
