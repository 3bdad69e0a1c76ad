#include "app/core/battle_session.h"

#include "db/library.h"
#include "model/error.h"
#include "model/formats/replay_json.h"
#include "model/text.h"

#include <QRandomGenerator>

namespace tensai {
namespace {

std::optional<Battle> battleIn(const BattleRecord& record) {
    return record.hasBothTeams() ? std::optional(Battle(record)) : std::nullopt;
}

BattleStanding standingOfBattle(const std::optional<Battle>& battle) {
    return battle ? battle->standing() : BattleStanding{};
}

} // namespace

BattleSession::BattleSession(db::Library* library, BattleRecord record) : library_(library) {
    std::optional<Battle> battle = battleIn(record);
    SavedBattle saved{.started = QDateTime::currentDateTimeUtc(),
                      .record = std::move(record),
                      .standing = standingOfBattle(battle)};
    if (battle)
        saved.record = battle->record();
    adopt(library != nullptr ? library->battles().add(saved) : saved, std::move(battle));
}

BattleSession::BattleSession(db::Library& library, BattleId id) : library_(&library) {
    const std::optional<SavedBattle> saved = library.battles().find(id);
    if (!saved)
        throw Error(fill(Tr::tr("The library has no battle number %1."), static_cast<std::int64_t>(id)));
    adopt(*saved, battleIn(saved->record));
}

BattleView BattleSession::view(std::optional<Side> onlooker, std::size_t moment) const {
    return viewOf(*battle_, *chronicle_, moment, onlooker);
}

void BattleSession::play(Commands commands, const SetLuck& set) {
    if (record().mode == BattleMode::Chat || record().mode == BattleMode::Replay)
        throw Error(Tr::tr("This battle cannot be played on from here."));
    Luck luck = battle_->seededLuck();
    luck.winsSpeedTie = set.winsSpeedTie.value_or(luck.winsSpeedTie);
    for (const Side side : every<Side>)
        luck.knocksOffBalance[side] = set.knocksOffBalance[side].value_or(luck.knocksOffBalance[side]);
    advanceTo(battle_->after(commands, luck).record());
}

void BattleSession::concede(Side side) {
    advanceTo(record().chat ? concedeInChat(record()) : battle_->afterConceding(side).record());
}

void BattleSession::choose(Command command) {
    advanceTo(chooseInChat(record(), command, freshSalt()));
}

void BattleSession::receive(const ChatMessage& message) {
    advanceTo(receiveInChat(record(), message, freshSalt()));
}

QByteArray BattleSession::replayFile() const {
    if (!battle_)
        throw Error(Tr::tr("This battle has not begun."));
    if (battle_->hasSecrets())
        throw Error(Tr::tr("A replay shows both teams in full, so it has to wait until the battle is over."));
    return writeReplay(record());
}

bool BattleSession::refresh() {
    if (library_ == nullptr ||
        library_->battles().revisionOf(id()).value_or(saved_.revision) == saved_.revision)
        return false;
    *this = BattleSession(*library_, id());
    return true;
}

void BattleSession::advanceTo(const BattleRecord& record) {
    std::optional<Battle> battle = battleIn(record);
    const BattleStanding standing = standingOfBattle(battle);
    adopt(library_ != nullptr ? library_->battles().extend(saved_, record, standing)
                              : SavedBattle{.record = record, .standing = standing},
          std::move(battle));
}

void BattleSession::adopt(SavedBattle saved, std::optional<Battle> battle) {
    saved_ = std::move(saved);
    battle_ = std::move(battle);
    if (chronicle_)
        chronicle_->follow(*battle_);
    else if (battle_)
        chronicle_.emplace(*battle_);
}

std::uint64_t freshSeed() {
    return QRandomGenerator::system()->generate();
}

BattleRecord freshInvitation(const PackPtr& pack, const Team& team) {
    return inviteToChat(pack, team, ChatId{QRandomGenerator::system()->generate()}, freshSalt());
}

std::optional<BattleId> addresseeOf(const db::Library& library, const ChatMessage& message,
                                    const BattleSession* open) {
    if (open != nullptr && open->record().chat && open->record().chat->id == message.battle)
        return open->id();
    // Two windows on one library may hold both ends of a battle.
    if (const auto theirs = library.battles().findChat(message.battle, opponentOf(message.sender())))
        return theirs;
    if (message.number == 0)
        return std::nullopt;
    if (const auto own = library.battles().findChat(message.battle, message.sender()))
        return own;
    throw Error(Tr::tr("This message belongs to a battle that is not in your library."));
}

} // namespace tensai
