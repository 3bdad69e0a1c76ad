#pragma once

#include "app/core/balance/balance_sections.h"

namespace tensai {

/// One page that needs no script, picture, font or network.
QByteArray balancePage(const BalanceReport& report, const std::optional<Baseline>& baseline);

} // namespace tensai
