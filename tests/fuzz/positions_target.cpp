#include "model/formats/position_json.h"
#include "tests/fuzz/mutations.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/samples.h"

namespace tensai::fuzz {
namespace {

QByteArray positionBytes(const Position& position) {
    return QByteArray::fromStdString(writePosition(*extremePack(), position));
}

QByteArrayList positionSeeds() {
    constexpr int count = 60;
    Random random(1);
    QByteArrayList seeds;
    for (int seed = 0; seed < count; ++seed)
        seeds << positionBytes(test::randomPosition(random, *extremePack(), 1 + seed % 3));
    return seeds << seeds[0] + '\n' + seeds[3];
}

QByteArray mutatePositions(const QByteArray& input, Random& random) {
    static const Vocabulary vocabulary(positionSeeds());
    return vocabulary.mutateJson(input, random);
}

void feedPositions(const QByteArray& input) {
    const Pack& pack = *extremePack();
    const auto positions = accepted([&] { return readPositions(pack, input); });
    if (!positions)
        return;
    Random random = randomFor(input);
    for (const Position& position : *positions) {
        expect(readPosition(pack, positionBytes(position)) == position, "a position reads back the same");
        playTurn(pack, position, random);
    }
}

} // namespace

Target positionsTarget() {
    return {"positions", positionSeeds, mutatePositions, feedPositions};
}

} // namespace tensai::fuzz
