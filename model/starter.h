#pragma once

#include "model/pack.h"

// The content that the program brings with it.
namespace tensai {

QByteArray starterPackJson();

/// Read once.
const PackPtr& starterPack();

std::vector<Team> starterTeams();

} // namespace tensai
