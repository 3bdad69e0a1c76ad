#include "model/fields/fields.h"

namespace tensai {

NamesById namesById(const PackData& data) {
    NamesById names;
    forEachList(data, [&](const auto& list) {
        for (const auto& entry : list)
            names[entry.list].insert(static_cast<int>(entry.id), entry.name);
    });
    return names;
}

} // namespace tensai
