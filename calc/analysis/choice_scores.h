#pragma once

#include "calc/analysis/choices.h"
#include "calc/analysis/duels.h"

namespace tensai {

/// Works out how much each choice for a field would add to the team's score, in order, and passes on its
/// index and that figure. `duels` must be of the draft's pack.
void scoreChoices(Duels& duels, const Draft& draft, BuildField field, std::span<const Choice> choices,
                  std::span<const Member> opponents,
                  const std::function<void(std::size_t choice, double gain)>& onScore);

} // namespace tensai
