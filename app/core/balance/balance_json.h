#pragma once

#include "app/core/balance/baseline.h"
#include "model/formats/json_parser.h"

namespace tensai {

Json balanceJson(const BalanceReport& report, const std::optional<Baseline>& baseline);

/// From what `balanceJson` wrote, or else from a pack, which is measured with these options. Throws an
/// `Error` if it is neither, or is a report of another depth.
Baseline baselineFrom(const QByteArray& json, const BalanceOptions& options, const Progress& progress = {});

} // namespace tensai
