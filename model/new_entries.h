#pragma once

#include "model/pack_editing.h"

#include <QSet>

// What a designer starts from, and the ids and names that it gets.
namespace tensai {

/// Ids below this are left to a pack's first author.
inline constexpr int firstFreshId = 1'024;

/// A random id that is not `taken`, so that two people's additions to one family do not collide.
int freshId(const QSet<int>& taken);

// In these two, `taken` holds folded names, and a name is cut short to make room for its ending.

/// `wanted`, or else "wanted 2", "wanted 3"...
QString freeName(const QString& wanted, const QSet<QString>& taken);

/// `wanted`, or else "wanted (old)", "wanted (old 2)"...
QString nameForRetired(const QString& wanted, const QSet<QString>& taken);

// In these three, the entry to show next is the edit's first.

PackEdit addingEntry(const PackData& data, ListKind list);
PackEdit addingCopyOf(const PackData& data, const AnyEntry& original);
PackEdit addingSignatureMove(const PackData& data, const Creature& creature);

/// With a value in each field that needs one.
Effect plainPart(EffectKind kind);
Trait plainPart(TraitKind kind);

/// `after`, with whatever else has to change along with it: an attack gets a power, a signature move joins
/// the pool, and so on.
AnyEntry withConsequences(const AnyEntry& before, AnyEntry after);

} // namespace tensai
