#include "app/gui/battle/scouting_panel.h"

#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/prose.h"
#include "calc/battle/scouting.h"
#include "model/descriptions.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

struct ThreatWords {
    QString word;
    Tone tone{};
    QString sentence; ///< %1 is the action type.
};

ThreatWords wordsOfThreat(Threat threat) {
    switch (threat) {
    case Threat::Known:
        return {Tr::tr("ready"), Tone::Bad, Tr::tr("It has a %1 attack, and can use it now.")};
    case Threat::Possible:
        return {Tr::tr("maybe"), Tone::Warning, Tr::tr("It may have a %1 attack that it could use now.")};
    case Threat::ShortOfEssence:
        return {Tr::tr("can't pay"), Tone::Good,
                Tr::tr("Ruled out: it lacks the essence for any %1 attack.")};
    case Threat::Hindered:
        return {Tr::tr("not now"), Tone::Good, Tr::tr("Ruled out: a status or a lock stops any %1 attack.")};
    case Threat::None: return {Tr::tr("none"), Tone::Muted, Tr::tr("It has no %1 attack.")};
    }
    Q_UNREACHABLE();
}

Paragraph knownLine(const QString& label, const QString& name, const QString& meaning) {
    return {{label + "  ", TextStyle::Caption, Tone::Muted},
            {name, TextStyle::Strong},
            {"  " + meaning, TextStyle::Small, Tone::Muted}};
}

template <class Item, class Id>
Paragraph suspectLine(const QString& label, const Catalog<Item>& catalog, const std::vector<Id>& ids) {
    constexpr std::size_t mostToName = 14;
    if (ids.empty())
        return {};
    QStringList names;
    for (const Id id : std::span(ids).first(ids.size() > mostToName ? 0 : ids.size()))
        names << catalog[id].name;
    return {{label + "  ", TextStyle::Caption, Tone::Muted},
            {names.isEmpty() ? fill(Tr::tr("Not seen yet: any of %1."), ids.size())
                             : fill(Tr::tr("Could be %1."), alternatives(names)),
             TextStyle::Small}};
}

std::vector<Paragraph> scoutingNotes(const Pack& pack, const SeenMember& seen) {
    const Build& build = seen.member.build;
    const Suspects suspects = suspectsOf(pack, seen);
    std::vector<Paragraph> notes;
    const auto addKnown = [&](const QString& label, const auto* entry, const auto&... context) {
        if (entry != nullptr)
            notes.push_back(knownLine(label, entry->name, describe(*entry, context...)));
    };
    for (const MoveId move : build.moves)
        addKnown(Tr::tr("Move"), &pack.moves[move], pack.rules());
    const auto unseen = movesPerMember - std::ssize(build.moves);
    notes.push_back(suspectLine(counted(unseen, Tr::tr("One unseen move"), Tr::tr("%1 unseen moves")),
                                pack.moves, suspects.moves));
    addKnown(Tr::tr("Weapon"), pack.weapons.find(build.weapon), pack.rules());
    notes.push_back(suspectLine(Tr::tr("Weapon"), pack.weapons, suspects.weapons));
    addKnown(Tr::tr("Trinket"), pack.trinkets.find(build.trinket));
    notes.push_back(suspectLine(Tr::tr("Trinket"), pack.trinkets, suspects.trinkets));
    addKnown(Tr::tr("Passive"), pack.passives.find(pack.creatures[seen.member.creature].passive));
    addKnown(Tr::tr("Sign"), pack.signs.find(build.sign));
    notes.push_back(suspectLine(Tr::tr("Sign, by its HP"), pack.signs, suspects.signs));
    if (const Sign* sign = pack.signs.find(build.innerSign)) {
        notes.push_back(knownLine(Tr::tr("Zodiac move"),
                                  fill(Tr::tr("%1 %2"), labelOf(sign->essence), labelOf(sign->element)), {}));
    }
    return notes;
}

} // namespace

ScoutingPanel::ScoutingPanel()
    : heading_(named((new Label({}, TextStyle::Heading))->elided(), "scoutedName", {})),
      threatRow_(holding(row({}, 0))), notes_(named(new Prose, "scoutingNotes", Tr::tr("What is known"))) {
    for (const Action action : every<Action>) {
        auto* icon = new QLabel;
        icon->setPixmap(iconOf(action).pixmap(QSize(26, 26), devicePixelRatio()));
        auto* name = new Label(labelOf(action), TextStyle::Small);
        threats_[action] = new Label({}, TextStyle::Caption);
        threats_[action]->setObjectName("threat" + keyOf(action));
        threatIcons_[action] = icon;
        for (QLabel* part : std::initializer_list<QLabel*>{icon, name, threats_[action]})
            part->setAlignment(Qt::AlignCenter);
        threatRow_->layout()->addWidget(holding(column({icon, name, threats_[action]}, 0)));
    }
    setLayout(column({heading_, threatRow_, notes_, Stretch{}}, tightGap + 2));
}

void ScoutingPanel::showMember(const BattleView& view, Side side, std::optional<Place> place) {
    const SeenParty& party = view.parties[side];
    const SeenMember* seen = place && party.members[*place] ? &*party.members[*place] : nullptr;
    const bool fights = seen != nullptr && place == party.active && !seen->condition.fainted();
    if (seen == nullptr) {
        threatRow_->hide();
        noted_.reset();
        heading_->setText(place ? Tr::tr("Not seen yet") : Tr::tr("How a battle goes"));
        const Paragraph primer{
            {Tr::tr("Each turn, both sides choose at the same time. Your attack's action type is "
                    "also your guard, so guess theirs, and pick one that blocks it. Knock out "
                    "their whole team to win.")}};
        notes_->setParagraphs({place ? Paragraph() : primer,
                               {{Tr::tr("Whatever a creature shows in battle is noted here. Click any small "
                                        "emblem to see what is known of it."),
                                 TextStyle::Body, Tone::Muted}}});
        return;
    }
    const QString name = displayName(*view.pack, seen->member);
    heading_->setText(fights ? fill(Tr::tr("How %1 could attack now"), name) : name);
    showNotes(*view.pack, *seen);
    if (fights)
        showThreats(*view.pack, *seen);
    // Last, since showing a widget lays out its neighbours at once.
    threatRow_->setVisible(fights);
}

// Most turns reveal nothing, and wrapping the notes takes milliseconds.
void ScoutingPanel::showNotes(const Pack& pack, SeenMember seen) {
    seen.condition = {};
    if (std::exchange(noted_, seen) != seen)
        notes_->setParagraphs(scoutingNotes(pack, seen));
}

void ScoutingPanel::showThreats(const Pack& pack, const SeenMember& seen) {
    const EnumMap<Action, Threat> threats = threatsOf(pack, seen);
    for (const Action action : every<Action>) {
        const ThreatWords words = wordsOfThreat(threats[action]);
        const QString sentence = fill(words.sentence, labelOf(action));
        threats_[action]->setText(words.word);
        threats_[action]->setTone(words.tone);
        threats_[action]->setAccessibleName(sentence);
        threats_[action]->parentWidget()->setToolTip(sentence);
        threatIcons_[action]->setEnabled(threats[action] <= Threat::Possible);
    }
}

} // namespace tensai::gui
