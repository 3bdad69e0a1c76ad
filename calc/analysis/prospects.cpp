#include "calc/analysis/prospects.h"

#include <algorithm>

namespace tensai {
namespace {

/// Moves and trinkets get most, since duels misjudge those that pay off slowly.
constexpr std::array<std::pair<BuildPart, std::size_t>, 4> prospectCounts{
    {{BuildPart::Weapon, 5}, {BuildPart::Trinket, 9}, {BuildPart::Moves, 11}, {BuildPart::Sign, 3}}};

/// So many of the best changes of one move are tried with a second change.
constexpr std::size_t changedTwice = 4;

std::vector<Member> variantsOf(const BuildSpace& space, const Member& member, BuildPart part) {
    std::vector<Member> variants = space.around(member, part);
    // The parts are put together freely, so none may touch the inner sign that the moves were judged with.
    for (Member& variant : variants)
        variant.build.innerSign = member.build.innerSign;
    return variants;
}

} // namespace

std::vector<Prospects> prospectsOf(Duels& duels, const Member& member, std::span<const Member> teammates,
                                   std::span<const Member> opponents) {
    const Pack& pack = *duels.pack();
    const BuildSpace space(pack, member, teammates);
    Audition audition(duels, {}, opponents);

    std::vector<Prospects> all;
    for (const auto& [part, count] : prospectCounts) {
        std::vector<Member> variants = variantsOf(space, member, part);
        if (part == BuildPart::Moves) {
            const std::vector<Rated> changedOnce =
                firstDistinct(pack, audition.finalists(variants, changedTwice), changedTwice);
            for (const Rated& rated : changedOnce)
                std::ranges::copy(variantsOf(space, rated.member, part), std::back_inserter(variants));
        }
        std::vector<Rated> builds{{member, audition.scoreWith(member)}};
        std::ranges::move(audition.finalists(variants, count), std::back_inserter(builds));
        all.push_back({part, firstDistinct(pack, builds, count)});
    }
    return all;
}

} // namespace tensai
