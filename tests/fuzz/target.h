#pragma once

#include "model/error.h"
#include "tests/support/random_teams.h"

#include <QByteArrayList>

#include <optional>

namespace tensai::fuzz {

using test::Random;

/// One reader under test. An input is always what a user could paste or open.
struct Target {
    const char* name;
    QByteArrayList (*seeds)();
    /// A change that respects the format's structure, to take turns with libFuzzer's changes to the bytes.
    QByteArray (*mutate)(const QByteArray& input, Random& random);
    void (*feed)(const QByteArray& input);
};

Target teamTextTarget();
Target codesTarget();
Target packsTarget();
Target csvTarget();
Target positionsTarget();
Target replaysTarget();
Target chatTarget();
Target arenaTarget();

/// Ends the run as a finding unless `holds`.
inline void expect(bool holds, const char* claim) {
    if (!holds)
        qFatal("It is not true that %s.", claim);
}

/// What `read` gives, or none if it throws an `Error`. Any other exception is a finding, as is an `Error`
/// that is thrown outside this.
template <class Read>
auto accepted(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        expect(!error.message().isEmpty(), "a refusal gives its cause");
        return std::nullopt;
    }
}

/// The same for the same input, so that a finding can be run again.
inline Random randomFor(const QByteArray& input) {
    return Random(qChecksum(input));
}

} // namespace tensai::fuzz
