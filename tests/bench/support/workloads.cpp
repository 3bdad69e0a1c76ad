#include "tests/bench/support/workloads.h"

#include "model/starter.h"
#include "tests/support/fixtures.h"

namespace tensai::bench {

std::vector<NamedPack> benchmarkPacks() {
    std::vector<NamedPack> packs{{"starter", starterPack()}};
    for (const QString name : {"plain", "house-rules", "extreme"})
        packs.push_back({name, test::dataPack("conformance/" + name + ".pack.json")});
    return packs;
}

Position randomStart(test::Random& random, const Pack& pack, int members) {
    Position position;
    for (Party& party : position) {
        const Team team = test::randomLegalTeam(random, pack);
        party = freshParty(pack, std::span(team.members).first(members));
    }
    return position;
}

} // namespace tensai::bench
