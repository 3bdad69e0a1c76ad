#include "model/formats/calculation_text.h"
#include "model/formats/position_json.h"
#include "model/formats/recognition.h"
#include "model/formats/team_code.h"
#include "model/legality.h"
#include "tests/fuzz/mutations.h"
#include "tests/fuzz/play.h"
#include "tests/support/fixtures.h"

namespace tensai::fuzz {
namespace {

QByteArrayList codeSeeds() {
    const Pack& pack = *test::samplePack();
    Random random(1);
    QByteArrayList seeds;
    for (int size = 1; size <= teamSize; ++size) {
        const QByteArray code = writeTeamCode(pack, test::randomTeam(random, pack)).toUtf8();
        seeds << code << "Try `" + code.first(12).toLower() + "\n> " + code.sliced(12) + "`!";
        Calculation calculation{test::randomPosition(random, pack, size)};
        seeds << writeCalculation(pack, calculation).toUtf8();
        calculation.chosen = Commands{};
        seeds << writeCalculation(pack, calculation).toUtf8();
    }
    const std::string json = writePosition(pack, test::randomPosition(random, pack, 1));
    return seeds << "```json\n" + QByteArray::fromStdString(json) + "\n```"
                 << R"({"replay": 1, "rounds": []})"
                 << R"({"format": 1})" << "=== Team ===";
}

QByteArray mutateCodes(const QByteArray& input, Random& random) {
    return mutateCode(calculationKind, mutateCode(teamCodeKind, input, random), random);
}

void feedCodes(const QByteArray& input) {
    const Pack& pack = *test::samplePack();
    const QString text = QString::fromUtf8(input);
    recognise(text);
    if (const auto team = accepted([&] { return readTeamCode(pack, text); })) {
        checkTeam(pack, *team);
        const QString code = writeTeamCode(pack, *team);
        expect(recognise(code) == TextKind::Teams, "a team code is taken for one");
        expect(readTeamCode(pack, code) == team, "a team code reads back the same");
    }
    if (const auto read = accepted([&] { return readCalculation(pack, text).calculation; })) {
        const QString code = writeCalculation(pack, *read);
        expect(recognise(code) == TextKind::Calculation, "a calculation is taken for one");
        expect(readCalculation(pack, code).calculation == read, "a calculation reads back the same");
        Random random = randomFor(input);
        playTurn(pack, read->position, random);
    }
}

} // namespace

Target codesTarget() {
    return {"codes", codeSeeds, mutateCodes, feedCodes};
}

} // namespace tensai::fuzz
