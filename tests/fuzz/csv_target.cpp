#include "model/formats/pack_csv.h"
#include "model/formats/pack_json.h"
#include "tests/fuzz/mutations.h"
#include "tests/fuzz/samples.h"
#include "tests/support/fixtures.h"

namespace tensai::fuzz {
namespace {

/// What sheets are imported into.
const PackData& sheetBase() {
    static const PackPtr pack = packOfOnly(*test::samplePack(), smallTeams(*test::samplePack(), 1, 0));
    return pack->data();
}

QByteArrayList sheetSeeds() {
    QByteArrayList seeds{"Weapons\nName;Power;Cost;Essence;Action;Notes\nPike;(5);1.000;eidos;melee;mine\n",
                         "```\nname\ttraits\nCharm\tstat: speed = 150 %\n```\n"};
    for (const ListKind list : every<ListKind>) {
        const QByteArray sheet = writeSheet(sheetBase(), list);
        seeds << sheet << QByteArray(sheet).replace('"', "");
    }
    // These have the other effects and traits, two rows at a time.
    for (const ListKind list : {ListKind::Moves, ListKind::Weapons, ListKind::Trinkets}) {
        const QByteArrayList rows = writeSheet(test::samplePack()->data(), list).split('\n');
        for (qsizetype row = 1; row < rows.size(); row += 2)
            seeds << rows.front() + '\n' + rows.mid(row, 2).join('\n');
    }
    return seeds;
}

QByteArray mutateSheet(const QByteArray& input, Random& random) {
    static const Vocabulary vocabulary(sheetSeeds());
    return vocabulary.mutateText(input, random);
}

SheetImport importSheet(const PackData& base, const QByteArray& bytes, std::optional<ListKind> list,
                        Unlisted unlisted) {
    return readSheets(base, std::array{Sheet{.text = QString::fromUtf8(bytes), .list = list}}, unlisted);
}

void feedSheet(const QByteArray& input) {
    const Unlisted unlisted = input.size() % 2 == 0 ? Unlisted::Keep : Unlisted::Retire;
    const auto import = accepted([&] { return importSheet(sheetBase(), input, std::nullopt, unlisted); });
    if (!import || import->edit.isEmpty())
        return;
    const PackData& data = import->result->data();
    expect(readPack(writePack(data))->data() == data, "an imported sheet leaves a pack that reads back");
    const ListKind list = import->lists.front();
    expect(importSheet(data, writeSheet(data, list), list, unlisted).edit.isEmpty(),
           "importing an exported sheet changes nothing");
}

} // namespace

Target csvTarget() {
    return {"csv", sheetSeeds, mutateSheet, feedSheet};
}

} // namespace tensai::fuzz
