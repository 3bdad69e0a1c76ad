#include "model/formats/pack_json.h"
#include "model/pack_advice.h"
#include "tests/fuzz/mutations.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/samples.h"

namespace tensai::fuzz {
namespace {

QByteArrayList packSeeds() {
    QByteArrayList seeds;
    for (const PackPtr& pack : smallPacks())
        seeds << writePack(pack->data());

    PackData adorned = smallPacks().back()->data();
    adorned.weapons.front().retired = true;
    adorned.creatures.front().description = "Two\nlines";
    adorned.creatures.front().picture = "razor";
    seeds << writePack(adorned);
    // The start of a PNG of one pixel.
    adorned.creatures.front().picture = pngPicturePrefix + QString("iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB");
    return seeds << writePack(adorned);
}

QByteArray mutatePack(const QByteArray& input, Random& random) {
    static const Vocabulary vocabulary(packSeeds());
    return vocabulary.mutateJson(input, random);
}

void feedPack(const QByteArray& input) {
    const PackPtr pack = accepted([&] { return readPack(input); }).value_or(nullptr);
    if (!pack)
        return;
    const PackPtr again = readPack(writePack(pack->data()));
    expect(again->data() == pack->data() && again->revision() == pack->revision(),
           "a pack reads back the same");
    adviceFor(*pack);
    Random random = randomFor(input);
    playPack(pack, random);
}

} // namespace

Target packsTarget() {
    return {"packs", packSeeds, mutatePack, feedPack};
}

} // namespace tensai::fuzz
