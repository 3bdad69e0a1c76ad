#include "tests/support/large_pack.h"

#include "model/fields/validation.h"
#include "model/new_entries.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>

namespace tensai::test {
namespace {

class PackGrower {
public:
    explicit PackGrower(quint32 seed) : random_(seed) {
        data_.name = data_.family = "Large";
        for (const Move& move : data_.moves)
            taken_.insert(foldName(move.name));
        for (const Creature& creature : data_.creatures)
            taken_.insert(foldName(creature.name));
    }

    PackData grownTo(int creatures) && {
        while (std::ssize(data_.creatures) < creatures)
            addCreature();
        return std::move(data_);
    }

private:
    template <class List>
    auto anyOf(const List& list) {
        return list[random_.bounded(static_cast<int>(list.size()))];
    }

    QString word(int syllables) {
        static const QStringList parts =
            QString("ka ro mi ten sa lu vor ash el dra py on qui zu bel nor").split(' ');
        QString text;
        while (syllables-- > 0)
            text += anyOf(parts);
        return text.replace(0, 1, text.front().toUpper());
    }

    QString unusedName(const QString& wanted) {
        QString name = freeName(wanted, taken_);
        taken_.insert(foldName(name));
        return name;
    }

    MoveId addMove(Element element) {
        Move move;
        move.id = static_cast<MoveId>(data_.moves.size() + 1);
        move.name = word(2);
        move.name = unusedName(move.name + ' ' + word(2));
        move.element = element;
        move.essence = anyOf(every<Essence>);
        move.action = anyOf(every<Action>);
        move.power = random_.bounded(30, 121);
        move.cost = 5 * random_.bounded(2, 11);
        if (random_.bounded(2) == 0)
            move.effects = {{.kind = EffectKind::Status, .status = anyOf(every<Status>)}};
        data_.moves.push_back(move);
        movesOf_[element].push_back(move.id);
        return move.id;
    }

    void addCreature() {
        constexpr int triesForSharedMoves = 4;
        const Element element = anyOf(every<Element>);
        Creature creature;
        creature.id = static_cast<CreatureId>(data_.creatures.size() + 1);
        creature.name = unusedName(word(3));
        creature.description = "Wanderer: It was last seen near " + word(3) + '.';
        creature.element = element;
        if (random_.bounded(2) == 0)
            creature.passive = anyOf(data_.passives).id;
        for (int& stat : creature.stats)
            stat = random_.bounded(50, 131);
        creature.stats[Stat::Hp] = random_.bounded(270, 421);
        creature.pool = {addMove(element), addMove(element)};
        creature.signature = creature.pool.front();
        creature.build = {anyOf(data_.signs).id,
                          {},
                          {creature.pool[0], creature.pool[1], zodiac_},
                          anyOf(data_.weapons).id,
                          anyOf(data_.trinkets).id};
        for (int attempt = 0; attempt < triesForSharedMoves; ++attempt) {
            if (const MoveId shared = anyOf(movesOf_[element]);
                std::ranges::count(creature.pool, shared) == 0)
                creature.pool.push_back(shared);
        }
        data_.creatures.push_back(creature);
    }

    QRandomGenerator random_;
    PackData data_ = samplePack()->data();
    MoveId zodiac_ = std::ranges::find_if(data_.moves, &Move::zodiac)->id;
    EnumMap<Element, std::vector<MoveId>> movesOf_;
    QSet<QString> taken_;
};

} // namespace

PackPtr largePack(int creatures, quint32 seed) {
    return checkedPack(PackGrower(seed).grownTo(creatures));
}

} // namespace tensai::test
