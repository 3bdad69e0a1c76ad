#include "calc/explain/naming.h"

#include "model/members.h"
#include "model/text.h"

namespace tensai {
namespace {

QStringList numberedWhereAlike(const Pack& pack, const Lineup& lineup) {
    QStringList plain;
    for (int place = 0; place < lineup.size(); ++place)
        plain << displayName(pack, lineup.member(static_cast<Place>(place)));
    QStringList names;
    for (const QString& name : plain)
        names << (plain.count(name) > 1 ? fill(Tr::tr("%1 %2"), name, names.size() + 1) : name);
    return names;
}

} // namespace

Naming::Naming(const Setup& setup) : Naming(setup, {{Tr::tr("yours"), Tr::tr("theirs")}}) {}

Naming::Naming(const Setup& setup, const PerSide<QString>& marks) : setup_(&setup) {
    for (const Side side : every<Side>)
        inSide_[side] = numberedWhereAlike(setup.pack(), setup[side]);
    for (const Side side : every<Side>) {
        for (const QString& name : std::as_const(inSide_[side])) {
            const bool shared = inSide_[opponentOf(side)].contains(name);
            inBattle_[side] << (shared ? fill(Tr::tr("%1 (%2)"), name, marks[side]) : name);
        }
    }
}

QString Naming::command(const State& state, Side side, Command command) const {
    switch (command.kind()) {
    case CommandKind::Use: {
        const ReadyMove* move = moveOf(*setup_, state, side, command);
        return move != nullptr ? move->technique->name : labelOf(command.slot());
    }
    case CommandKind::Rest: return Tr::tr("Rest");
    case CommandKind::Switch: return fill(Tr::tr("Switch to %1"), member(side, command.place()));
    case CommandKind::TradeWeapon:
        return fill(Tr::tr("Trade weapons with %1"), member(side, command.place()));
    case CommandKind::TradeTrinket:
        return fill(Tr::tr("Trade trinkets with %1"), member(side, command.place()));
    case CommandKind::Wait: return Tr::tr("Wait");
    }
    Q_UNREACHABLE();
}

} // namespace tensai
