#include "calc/analysis/choice_scores.h"

#include "calc/analysis/audition.h"
#include "calc/analysis/build_space.h"
#include "calc/analysis/score.h"

namespace tensai {

void scoreChoices(Duels& duels, const Draft& draft, BuildField field, std::span<const Choice> choices,
                  std::span<const Member> opponents,
                  const std::function<void(std::size_t, double)>& onScore) {
    const double now = scoreOf(duels.table(draft.members, opponents));
    Audition audition(duels, teammatesOf(draft.members, draft.place), opponents);
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const double gain = audition.scoreWith(memberWith(draft, field, choices[index])) - now;
        onScore(index, std::abs(gain) < scoreNoise ? 0 : gain);
    }
}

} // namespace tensai
