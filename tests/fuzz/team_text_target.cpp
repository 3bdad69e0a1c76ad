#include "model/formats/team_text.h"
#include "model/legality.h"
#include "tests/fuzz/mutations.h"
#include "tests/support/sample_team.h"

namespace tensai::fuzz {
namespace {

QByteArrayList teamTextSeeds() {
    const Pack& pack = *test::samplePack();
    const QByteArray code = test::frozenTeamCode.data();
    QByteArrayList seeds{
        test::readData("team.txt"), "=== Code ===\nTry this: `" + code + "`\n" + code,
        "1. Razor\n2. **Ace (Firefly) @ none**\nSign: Fire Aether\nTrinket: Blood Gem\n---\n"};
    for (const char* name : {"chat-code-fence", "lower-case-curly-apostrophe", "nickname-with-brackets",
                             "sign-by-its-creature", "trailing-spaces-crlf"})
        seeds << test::readData("same-team/" + QString(name) + ".txt");
    Random random(1);
    for (const char* name : {"", "Plain", "== a@b (c) ```"}) {
        const Team team{name, {test::randomMember(random, pack)}};
        Team nicknamed = team;
        nicknamed.members.front().nickname = name;
        seeds << writeTeamText(pack, std::array{team, nicknamed}).toUtf8();
    }
    return seeds;
}

QByteArray mutateTeamText(const QByteArray& input, Random& random) {
    static const Vocabulary vocabulary(teamTextSeeds());
    return vocabulary.mutateText(input, random);
}

void feedTeamText(const QByteArray& input) {
    const Pack& pack = *test::samplePack();
    const auto read = accepted([&] { return readTeams(pack, QString::fromUtf8(input)); });
    if (!read)
        return;
    for (const Team& team : read->teams)
        checkTeam(pack, team);
    const QByteArray saved = writeTeamText(pack, read->teams).toUtf8();
    expect(readTeams(pack, QString::fromUtf8(saved)).teams == read->teams, "teams read back the same");
}

} // namespace

Target teamTextTarget() {
    return {"team_text", teamTextSeeds, mutateTeamText, feedTeamText};
}

} // namespace tensai::fuzz
