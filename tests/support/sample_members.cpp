#include "tests/support/sample_members.h"

#include "tests/support/fixtures.h"

namespace tensai::test {

Member sampleMember(const QString& creature, const QStringList& moves, const QString& weapon,
                    const QString& trinket) {
    const Pack& pack = *samplePack();
    Member member{.creature = pack.creatures.find(creature)->id};
    for (const QString& move : moves)
        member.build.moves.push_back(pack.moves.find(move)->id);
    if (!weapon.isEmpty())
        member.build.weapon = pack.weapons.find(weapon)->id;
    if (!trinket.isEmpty())
        member.build.trinket = pack.trinkets.find(trinket)->id;
    return member;
}

Member sampleGuiredaro(const QString& trinket) {
    return sampleMember("Guiredaro", {"Bear Hug", "Meteor Drop", "Cinder Wall"}, {}, trinket);
}

Member sampleRazor(const QString& trinket) {
    return sampleMember("Razor", {"Guillotail", "Hamstring", "Snap"}, {}, trinket);
}

Member sampleTortoice() {
    return sampleMember("Tortoice", {"Hailstone"});
}

Position samplePosition(const std::vector<Member>& mine, const std::vector<Member>& theirs) {
    return {{freshParty(*samplePack(), mine), freshParty(*samplePack(), theirs)}};
}

} // namespace tensai::test
