#pragma once

#include "model/fields/field.h"
#include "model/fields/location.h"
#include "model/pack.h"

namespace tensai {

/// The most pixels along either side of a creature's PNG.
inline constexpr int maxPictureSide = 2'048;

/// Why a field cannot hold a value, judged by the field alone. None if it can.
std::optional<QString> objectionTo(const FieldSpec& field, const QVariant& value);

/// Everything that keeps `data` from being a `Pack`, in the order of its lists.
std::vector<Finding> validate(const PackData& data);

/// Indices into each list, in rising order.
using ListPlaces = EnumMap<ListKind, std::vector<std::size_t>>;

/// The same, but quickly, for a pack that was valid until these entries were changed or added.
std::vector<Finding> validateChanged(const PackData& data, const ListPlaces& changed);

/// Throws an `Error` with what `validate` finds, if anything.
PackPtr checkedPack(PackData data);

} // namespace tensai
