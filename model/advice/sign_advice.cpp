#include "model/advice/adviser.h"
#include "model/text.h"

namespace tensai::advice {
namespace {

/// Whether it raises one stat a lot and one a little, and lowers one a little and one a lot.
bool hasTheDesignsShape(const Sign& sign) {
    auto changes = sign.changes.items;
    std::ranges::sort(changes);
    const auto [farDown, down, low, high, up, farUp] = changes;
    return farDown < down && down < 0 && low == 0 && high == 0 && up > 0 && farUp > up;
}

} // namespace

void onSigns(const Pack& pack, Findings& findings) {
    EnumMap<Element, EnumMap<Essence, QString>> firstNames;
    forEachInPlay(pack.signs, [&](const Sign& sign, const PackLocation& location) {
        if (QString& first = firstNames[sign.element][sign.essence]; first.isEmpty())
            first = sign.name;
        else
            findings.push_back({location.at("element"),
                                fill(Tr::tr("%1 has the same element and essence."), quoted(first))});
        if (!hasTheDesignsShape(sign))
            findings.push_back(
                {location.at("stats"), Tr::tr("A sign should raise one stat a lot and one a little, and "
                                              "lower one a little and one a lot.")});
        if (!sign.creature)
            findings.push_back({location.at("creature"), Tr::tr("In the design, each sign has a creature.")});
    });

    QStringList missing;
    for (const Element element : every<Element>) {
        for (const Essence essence : every<Essence>) {
            if (firstNames[element][essence].isEmpty())
                missing << fill(Tr::tr("%1 %2"), labelOf(essence), labelOf(element));
        }
    }
    if (!missing.isEmpty())
        findings.push_back(
            {{ListKind::Signs},
             fill(Tr::tr("The design has a sign for each element and essence; this pack has none for %1."),
                  alternatives(missing))});
}

} // namespace tensai::advice
