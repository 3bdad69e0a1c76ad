#pragma once

#include "calc/explain/naming.h"
#include "calc/preview/cell.h"
#include "tests/support/fixtures.h"
#include "tests/support/sample_members.h"

namespace tensai::test {

/// Members of the sample pack facing each other, in a state that a test may change.
struct SampleBattle {
    SampleBattle(const std::vector<Member>& mine, const std::vector<Member>& theirs)
        : setup(*samplePack(), samplePosition(mine, theirs)), naming(setup), state(setup.start()) {}

    SideState& mine() { return state[Side::First]; }
    SideState& theirs() { return state[Side::Second]; }

    /// The command that goes by this name.
    Command command(Side side, const QString& name) const {
        for (const CommandChoice& choice : choicesOf(setup, state, side)) {
            if (naming.command(state, side, choice.command) == name)
                return choice.command;
        }
        qFatal("No command called %s", qPrintable(name));
    }
    Commands commands(const QString& my, const QString& their) const {
        return {{command(Side::First, my), command(Side::Second, their)}};
    }
    const ReadyMove& move(Side side, const QString& name) const {
        return *moveOf(setup, state, side, command(side, name));
    }
    Cell cell(const QString& my, const QString& their) const {
        return cellOf(setup, state, commands(my, their));
    }

    Setup setup;
    Naming naming;
    State state;
};

} // namespace tensai::test
