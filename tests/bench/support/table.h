#pragma once

#include <QString>

// The rows of the table that `run` prints: work, ours, peer, ratio, target, and met or missed.
namespace tensai::bench {

enum class Unit : std::uint8_t { PerSecond, Seconds, Bytes, Fraction };

struct Figure {
    double amount;
    Unit unit;
};

struct Peer {
    QString name;
    double amount; ///< In the unit of our figure.
};

/// What a figure must reach or, beside a peer, what ours divided by the peer's must.
struct Target {
    enum class Kind : std::uint8_t { AtLeast, AtMost, None };

    Kind kind = Kind::None;
    double amount = 0;
};

constexpr Target atLeast(double amount) {
    return {Target::Kind::AtLeast, amount};
}

constexpr Target atMost(double amount) {
    return {Target::Kind::AtMost, amount};
}

void printRow(const QString& work, Figure ours, Target target = {});
void printRow(const QString& work, Figure ours, const Peer& peer, Target target);

} // namespace tensai::bench
