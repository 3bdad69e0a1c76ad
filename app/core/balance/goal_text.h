#pragma once

#include "calc/balance/goals.h"

namespace tensai {

QString aimOf(BalanceGoal which);

/// What a report found about it.
QString figureOf(BalanceGoal which, const BalanceReport& report);

QString wordsFor(GoalStatus status);

/// "Flames passed on".
QString titleOf(Combination kind);

/// "12.4%". Whole percents would hide which side of a goal's limit a share is on.
QString shareText(double share);

/// The pack, the depth, and how many goals are met.
QString summaryOf(const BalanceReport& report);

} // namespace tensai
