#include "tests/fuzz/samples.h"

#include "model/battle_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_teams.h"

namespace tensai::fuzz {

PackPtr extremePack() {
    return test::dataPack("conformance/extreme.pack.json");
}

PackPtr packOfOnly(const Pack& pack, const PerSide<Team>& teams) {
    PackData data = packForTeams(pack, teams)->data();
    std::vector<Build> builds;
    for (const Team& team : teams)
        std::ranges::transform(team.members, std::back_inserter(builds), &Member::build);
    std::ranges::transform(data.creatures, std::back_inserter(builds), &Creature::build);
    const auto keepUsed = [&](auto& list, auto... parts) {
        std::erase_if(list, [&](const auto& entry) {
            return std::ranges::none_of(
                builds, [&](const Build& build) { return ((build.*parts == entry.id) || ...); });
        });
    };
    keepUsed(data.signs, &Build::sign, &Build::innerSign);
    keepUsed(data.weapons, &Build::weapon);
    keepUsed(data.trinkets, &Build::trinket);
    return std::make_shared<const Pack>(std::move(data));
}

PerSide<Team> smallTeams(const Pack& pack, int size, unsigned seed) {
    test::Random random(seed);
    PerSide<Team> teams;
    for (Team& team : teams) {
        team = test::randomLegalTeam(random, pack);
        team.members.resize(size);
    }
    return teams;
}

std::vector<PackPtr> smallPacks() {
    constexpr unsigned fromEach = 20;
    std::vector<PackPtr> packs;
    for (const PackPtr& whole :
         {test::samplePack(), extremePack(), test::dataPack("conformance/house-rules.pack.json")}) {
        for (unsigned seed = 0; seed < fromEach; ++seed) {
            PerSide<Team> teams = smallTeams(*whole, 1, seed);
            if (seed % 4 > 0)
                teams[Side::Second] = teams[Side::First];
            packs.push_back(packOfOnly(*whole, teams));
        }
    }
    return packs;
}

} // namespace tensai::fuzz
