#include "app/gui/builder/choice_look.h"

#include "app/gui/theme/icons.h"
#include "model/descriptions.h"
#include "model/members.h"

namespace tensai::gui {
namespace {

QString passiveSentence(const Pack& pack, const Creature& creature) {
    const Passive* passive = pack.passives.find(creature.passive);
    return passive != nullptr ? fill(Tr::tr("%1: %2"), passive->name, describe(*passive))
                              : Tr::tr("It has no passive.");
}

QString poolSentence(const Pack& pack, const Creature& creature) {
    QStringList names;
    for (const MoveId id : creature.pool) {
        const QString& name = pack.moves[id].name;
        names << (id == creature.signature ? fill(Tr::tr("%1 (signature)"), name) : name);
    }
    return fill(Tr::tr("Moves: %1."), listed(names));
}

QString techniqueSummary(const Draft& draft, const Technique& technique) {
    QStringList parts;
    if (const ReadyMove move = asUsedBy(draft, technique); move.technique != nullptr)
        parts << fill(Tr::tr("%1 %2"), technique.cost, labelOf(move.essence));
    if (technique.isAttack())
        parts << fill(Tr::tr("%1, power %2"), labelOf(*technique.action), technique.power);
    parts << describeExtras(technique, draft.pack->rules());
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

QString nameOf(const Choice& choice) {
    const Entry* entry = entryOf(choice);
    return entry != nullptr ? entry->name : Tr::tr("None");
}

QIcon iconOf(const Draft& draft, const Choice& choice) {
    if (const auto* creature = std::get_if<const Creature*>(&choice))
        return iconOf(**creature);
    if (const auto* sign = std::get_if<const Sign*>(&choice))
        return iconOf(std::optional((*sign)->element));
    if (const Technique* technique = techniqueOf(choice))
        return iconOf(asUsedBy(draft, *technique).element);
    return entryOf(choice) != nullptr ? glyph("award", Tone::Accent) : QIcon();
}

ReadyMove asUsedBy(const Draft& draft, const Technique& technique) {
    return readyMove(*draft.pack, draft.member()->build, &technique);
}

bool isSignatureMove(const Draft& draft, const Choice& choice) {
    const auto* move = std::get_if<const Move*>(&choice);
    return move != nullptr && (*move)->id == draft.pack->creatures[draft.member()->creature].signature;
}

QString summaryOf(const Draft& draft, const Choice& choice) {
    if (const auto* creature = std::get_if<const Creature*>(&choice))
        return passiveSentence(*draft.pack, **creature);
    if (const auto* sign = std::get_if<const Sign*>(&choice))
        return describe(**sign);
    if (const auto* trinket = std::get_if<const Trinket*>(&choice))
        return describe(**trinket);
    const Technique* technique = techniqueOf(choice);
    return technique != nullptr ? techniqueSummary(draft, *technique) : QString();
}

QString descriptionOf(const Draft& draft, const Choice& choice) {
    const Pack& pack = *draft.pack;
    if (const auto* creature = std::get_if<const Creature*>(&choice))
        return passiveSentence(pack, **creature) + u'\n' + poolSentence(pack, **creature);
    const Technique* technique = techniqueOf(choice);
    if (technique == nullptr)
        return summaryOf(draft, choice);
    QString text = describe(*technique, pack.rules());
    if (const ReadyMove move = asUsedBy(draft, *technique); technique->zodiac && move.technique != nullptr) {
        text += u' ' + fill(Tr::tr("For this member it is %1 and draws on %2."), elementName(move.element),
                            labelOf(move.essence));
    }
    return text;
}

QString purposeOf(BuildField field) {
    switch (field) {
    case BuildField::Creature: return Tr::tr("It comes with a ready-made build, which you can then change.");
    case BuildField::Sign: return Tr::tr("A sign raises two stats and lowers two.");
    case BuildField::InnerSign:
        return Tr::tr("Optional. It only sets the element and essence of the Zodiac move.");
    case BuildField::Weapon: return Tr::tr("A fourth move, in any element. Every creature can hold any.");
    case BuildField::Trinket: return Tr::tr("It works for as long as it is held.");
    default: return Tr::tr("An attack’s type is also its user’s guard for the turn.");
    }
}

QString elementName(std::optional<Element> element) {
    return element ? labelOf(*element) : Tr::tr("None");
}

Tone toneOfGain(int difference) {
    if (difference == 0)
        return Tone::Plain;
    return difference > 0 ? Tone::Good : Tone::Bad;
}

Paragraph runsOf(const std::vector<Change>& changes, Wording wording) {
    constexpr TextStyle style = TextStyle::Small;
    constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Muted, Tone::Warning};
    Paragraph runs;
    for (const Change& change : changes) {
        if (!runs.empty())
            runs.push_back({" · ", style, Tone::Muted});
        const bool isBrief = wording == Wording::Brief && !change.brief.isEmpty();
        runs.push_back({isBrief ? change.brief : change.text, style, tones[indexOf(change.kind)]});
    }
    return runs;
}

QString nameOf(const Team& team) {
    return team.name.isEmpty() ? Tr::tr("Unnamed team") : team.name;
}

} // namespace tensai::gui
