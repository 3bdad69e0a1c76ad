#include "model/pack_advice.h"

#include "model/advice/adviser.h"

namespace tensai {

std::vector<Finding> adviceFor(const Pack& pack) {
    advice::Findings findings;
    advice::onSigns(pack, findings);
    advice::onTechniques(pack, findings);
    advice::onItemRange(pack, findings);
    advice::onCreatures(pack, findings);
    return findings;
}

} // namespace tensai
