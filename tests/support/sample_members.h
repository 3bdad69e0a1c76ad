#pragma once

#include "model/position.h"

// Members of the sample pack. Without a sign each has its base stats, which keeps working by hand short.
namespace tensai::test {

Member sampleMember(const QString& creature, const QStringList& moves = {}, const QString& weapon = {},
                    const QString& trinket = {});

/// Fire; 360 HP; Eidos 115 and 100; Aether 70 and 85; speed 70. Bear Hug, Meteor Drop, Cinder Wall.
Member sampleGuiredaro(const QString& trinket = {});

/// Metal; 300 HP; Eidos 130 and 95; Aether 55 and 70; speed 105. Guillotail, Hamstring, Snap.
Member sampleRazor(const QString& trinket = {});

/// Ice, with the Defensive stance; 400 HP; Eidos 80 and 130; Aether 80 and 110; speed 45. Hailstone.
Member sampleTortoice();

Position samplePosition(const std::vector<Member>& mine, const std::vector<Member>& theirs);

} // namespace tensai::test
