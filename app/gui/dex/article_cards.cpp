#include "app/gui/dex/article_cards.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/dex/article_parts.h"
#include "app/gui/dex/entry_rows.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/card_columns.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/rules/wheels.h"
#include "model/descriptions.h"
#include "model/entry_uses.h"
#include "model/fields/value_text.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr int mostLinksShown = 8;

struct Link {
    EntryKey key;
    QString tag;
};

Label* sentence(const QString& text, Tone tone = Tone::Plain) {
    return (new Label(text, TextStyle::Body, tone))->wrapped();
}

Label* footnote(const QString& text) {
    return (new Label(text, TextStyle::Small, Tone::Muted))->wrapped();
}

QString percent(int value) {
    return fill(Tr::tr("%1%"), value);
}

void addStatLine(QGridLayout& grid, Stat stat, const QString& figure, QWidget* bar,
                 const QString& note = {}) {
    const int line = static_cast<int>(stat);
    auto* value = new Label(figure, TextStyle::Strong);
    value->setObjectName(keyOf(stat) + "Figure");
    grid.addWidget(new Label(labelOf(stat), TextStyle::Body, Tone::Muted), line, 0);
    grid.addWidget(value, line, 1, Qt::AlignRight);
    grid.addWidget(bar, line, 2);
    grid.addWidget(new Label(note, TextStyle::Small, Tone::Muted), line, 3, Qt::AlignRight);
    grid.setColumnStretch(2, 1);
}

class ArticleWriter {
public:
    ArticleWriter(const PackPtr& pack, const std::function<void(EntryKey)>& follow)
        : shared_(pack), pack_(*pack), follow_(follow) {}

    QList<QWidget*> cardsOf(const Creature& creature) const {
        QList<QWidget*> cards{statsCard(creature), movesCard(creature)};
        if (const Passive* passive = pack_.passives.find(creature.passive))
            cards << titledCard(Tr::tr("Passive"), column({links("passiveLinks", Tr::tr("Passive"),
                                                                 {{EntryKey::of(*passive)}}, false),
                                                           sentence(describe(*passive))},
                                                          tightGap));
        if (creature.element)
            cards << elementCard(
                Tr::tr("Damage it takes"), Tr::tr("By the attack’s element, before passives and trinkets."),
                -1, [&](Element attack) { return elementEdge(attack, creature.element, false); });
        if (creature.build != Build{})
            cards << buildCard(creature);
        return cards;
    }

    QList<QWidget*> cardsOf(const Technique& technique) const {
        QBoxLayout* figures = row({});
        if (technique.isAttack())
            figures->addWidget(figureTile(asText(technique.power), Tr::tr("Power")), 1);
        figures->addWidget(figureTile(asText(technique.cost),
                                      technique.essence ? fill(Tr::tr("%1 cost"), labelOf(*technique.essence))
                                                        : Tr::tr("Cost")),
                           1);
        if (technique.otherCost > 0)
            figures->addWidget(figureTile(asText(technique.otherCost), Tr::tr("Other bar")), 1);
        if (technique.priority != 0)
            figures->addWidget(figureTile(withSign(technique.priority), Tr::tr("Priority")), 1);
        QList<QWidget*> cards{titledCard(Tr::tr("What it does"),
                                         column({figures, sentence(describe(technique, pack_.rules()))}))};
        if (technique.isAttack())
            cards << guardCard(*technique.action);
        if (technique.isAttack() && technique.element)
            cards << elementCard(
                Tr::tr("Against each element"), Tr::tr("Its damage, by the target’s element."), 1,
                [&](Element target) { return elementEdge(technique.element, target, false); });
        return cards;
    }

    QList<QWidget*> cardsOf(const Sign& sign) const {
        int largest = 1;
        for (const int change : sign.changes)
            largest = std::max(largest, std::abs(change));
        auto* grid = new QGridLayout;
        for (const Stat stat : every<Stat>) {
            const int change = sign.changes[stat];
            addStatLine(*grid, stat, change == 0 ? "–" : fill(Tr::tr("%1%"), withSign(change)),
                        spanBar(0.5, 0.5 + 0.5 * change / largest, toneOfGain(change)));
        }
        const QString zodiac =
            fill(Tr::tr("Any creature may take it. It also makes the Zodiac move %1, paid from %2."),
                 labelOf(sign.element), labelOf(sign.essence));
        QList<QWidget*> cards{titledCard(Tr::tr("What it does"), column({grid, footnote(zodiac)}))};
        if (const Creature* creature = pack_.creatures.find(sign.creature))
            cards << linkCard("creatureLinks", Tr::tr("Its creature"), {{EntryKey::of(*creature)}});
        return cards;
    }

    static QList<QWidget*> cardsOf(const TraitSet& passiveOrTrinket) {
        return {titledCard(Tr::tr("What it does"), column({sentence(describe(passiveOrTrinket))}))};
    }

    QWidget* usersCard(const AnyEntry& entry) const {
        const EntryKey key = entryKey(entry);
        std::vector<Link> users;
        for (const EntryUse& use : usesOf(pack_.data(), key))
            users.push_back({use.user, tagOf(use)});
        const bool forAll = key.list == ListKind::Moves && std::get<Move>(entry).zodiac;
        if (users.empty() && key.list == ListKind::Creatures)
            return nullptr;
        const std::array titles{
            Tr::tr("In ready-made builds"), forAll ? Tr::tr("In ready-made builds") : Tr::tr("Who learns it"),
            Tr::tr("In ready-made builds"), Tr::tr("Who has it"),
            Tr::tr("In ready-made builds"), Tr::tr("Its sign")};
        const QString& title = titles[indexOf(key.list)];
        return users.empty()
                   ? titledCard(title, column({sentence(Tr::tr("No creature, so far."), Tone::Muted)}))
                   : linkCard("userLinks", title, users);
    }

    /// The others of its list and element.
    template <class Item>
    QWidget* kinCard(const Item& item) const {
        if constexpr (requires { item.element; }) {
            const std::optional<Element> element = item.element;
            std::vector<Link> kin;
            withList(pack_.data(), Item::list, [&]<class Other>(const std::vector<Other>& list) {
                if constexpr (std::same_as<Other, Item>) {
                    for (const Item& other : list) {
                        if (other.element == element && other.id != item.id && !other.retired)
                            kin.push_back({EntryKey::of(other)});
                    }
                }
            });
            if (element && !kin.empty())
                return linkCard("kinLinks",
                                fill(Tr::tr("More %1 %2"), labelOf(*element), labelOf(Item::list).toLower()),
                                kin);
        }
        return nullptr;
    }

private:
    static QString tagOf(const EntryUse& use) {
        const FieldSpec& field = *use.fields.front();
        return field.path() == "signature" || field.path() == "build.inner_sign" ? labelOf(field).toLower()
                                                                                 : QString();
    }

    RowList* links(const char* name, const QString& title, const std::vector<Link>& targets,
                   bool detailed = true) const {
        RowList* list = named(new RowList, name, title)->fitted(mostLinksShown)->ofLinks();
        list->setRows(std::ssize(targets), [pack = shared_, targets, detailed](int index) {
            ListRow row = entryRow(*pack, targets[index].key);
            if (row.tag.isEmpty())
                row.tag = targets[index].tag;
            if (!detailed)
                row.detail.clear();
            return row;
        });
        QObject::connect(list, &RowList::followed, list,
                         [follow = follow_, targets](int index) { follow(targets[index].key); });
        return list;
    }

    QWidget* linkCard(const char* name, const QString& title, const std::vector<Link>& targets) const {
        const QString heading =
            targets.size() > mostLinksShown ? fill(Tr::tr("%1 (%2)"), title, targets.size()) : title;
        return titledCard(heading, column({links(name, title, targets)}));
    }

    QWidget* statsCard(const Creature& creature) const {
        Stats higher;
        Stats highest = creature.stats;
        int rivals = 1;
        for (const Creature& other : pack_.creatures) {
            if (other.retired || other.id == creature.id)
                continue;
            ++rivals;
            for (const Stat stat : every<Stat>) {
                higher[stat] += other.stats[stat] > creature.stats[stat] ? 1 : 0;
                highest[stat] = std::max(highest[stat], other.stats[stat]);
            }
        }
        // HP has a scale of its own, and the other five share one.
        const int shared = *std::max_element(highest.begin() + 1, highest.end());
        auto* grid = new QGridLayout;
        for (const Stat stat : every<Stat>) {
            const double share =
                static_cast<double>(creature.stats[stat]) / (stat == Stat::Hp ? highest[stat] : shared);
            addStatLine(*grid, stat, asText(creature.stats[stat]), spanBar(0, share, Tone::Accent),
                        fill(Tr::tr("#%1 of %2"), higher[stat] + 1, rivals));
        }
        return titledCard(Tr::tr("Base stats"), grid);
    }

    QWidget* movesCard(const Creature& creature) const {
        std::vector<Link> moves;
        for (const MoveId id : learnableMoves(pack_, creature))
            moves.push_back({EntryKey::of(pack_.moves[id]),
                             id == creature.signature ? Tr::tr("signature move") : QString()});
        return linkCard("moveLinks", Tr::tr("Moves"), moves);
    }

    QWidget* buildCard(const Creature& creature) const {
        std::vector<Link> parts;
        for (const Field<Creature>& field : fieldsOf<Creature>()) {
            for (const int id :
                 qstrcmp(field.group, "build") == 0 ? idsIn(field, field.get(creature)) : QList<int>())
                parts.push_back(
                    {{field.target, id},
                     field.type == FieldType::References ? nounOf(field.target) : labelOf(field).toLower()});
        }
        return linkCard("buildLinks", labelOfGroup("build"), parts);
    }

    /// `liking` is 1 if more damage is good for the entry, and -1 if it is bad.
    QWidget* elementCard(const QString& title, const QString& note, int liking,
                         const std::function<ElementEdge(Element)>& edgeWith) const {
        auto* grid = new QGridLayout;
        int line = 0;
        for (const ElementEdge edge : {ElementEdge::Strong, ElementEdge::Weak}) {
            const int factor = percentOf(edge, pack_.rules());
            QBoxLayout* chips = row({}, tightGap);
            for (const Element element : every<Element>) {
                if (edgeWith(element) == edge)
                    chips->addWidget(chip(iconOf(std::optional(element)), labelOf(element)));
            }
            chips->addStretch();
            grid->addWidget(
                new Label(percent(factor), TextStyle::Strong, toneOfGain(liking * (factor - 100))), line, 0,
                Qt::AlignRight);
            grid->addLayout(chips, line++, 1);
        }
        grid->setColumnStretch(1, 1);
        return titledCard(title, column({grid, footnote(note)}));
    }

    QWidget* guardCard(Action attack) const {
        QBoxLayout* tiles = row({}, tightGap);
        for (const Action guard : every<Action>) {
            const int factor = percentOf(pairingOf(attack, guard, false), pack_.rules());
            tiles->addWidget(figureTile(factor == 0 ? Tr::tr("none") : percent(factor), labelOf(guard),
                                        iconOf(std::optional(guard)), toneOfGain(factor - 100)),
                             1);
        }
        return titledCard(
            Tr::tr("Against each guard"),
            column(
                {tiles, footnote(Tr::tr(
                            "Its damage, by the type of attack that the target chose in the same turn."))}));
    }

    const PackPtr& shared_;
    const Pack& pack_;
    const std::function<void(EntryKey)>& follow_;
};

} // namespace

QList<QWidget*> articleCards(const PackPtr& pack, const AnyEntry& entry, QWidget* teamsCard,
                             const std::function<void(EntryKey)>& follow) {
    const ArticleWriter writer(pack, follow);
    QList<QWidget*> cards = std::visit(
        [&](const auto& item) {
            return writer.cardsOf(item) << writer.usersCard(entry) << teamsCard << writer.kinCard(item);
        },
        entry);
    cards.removeAll(nullptr);
    return cards;
}

} // namespace tensai::gui
