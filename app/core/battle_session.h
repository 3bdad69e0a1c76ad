#pragma once

#include "calc/battle/chat.h"
#include "calc/battle/report.h"
#include "db/battle_records.h"

namespace tensai {

namespace db {
class Library;
}

/// What a referee has decided of a turn's luck. The rest is left to the battle's seed.
struct SetLuck {
    std::optional<Side> winsSpeedTie;
    PerSide<std::optional<bool>> knocksOffBalance;
};

/// A battle that is being played or watched. Each step is committed to the library before anything of it can
/// be seen; one that throws an `Error` has changed nothing.
class BattleSession {
public:
    /// Saves a new battle. With a null library, it is saved nowhere.
    BattleSession(db::Library* library, BattleRecord record);

    /// Takes up a saved one where it was left.
    BattleSession(db::Library& library, BattleId id);

    /// A library belongs to one thread, so a session that moves to another needs that one's, or none.
    void useLibrary(db::Library* library) { library_ = library; }

    std::int64_t revision() const { return saved_.revision; }
    BattleId id() const { return saved_.id; }
    const BattleRecord& record() const { return saved_.record; }

    /// Over chat, there is no battle until the teams are exchanged.
    bool hasBegun() const { return battle_.has_value(); }
    const Battle& battle() const { return *battle_; }
    const Chronicle& chronicle() const { return *chronicle_; }

    BattleView view(std::optional<Side> onlooker) const { return view(onlooker, battle_->lastMoment()); }
    BattleView view(std::optional<Side> onlooker, std::size_t moment) const;

    /// Not over chat, and not of a replay.
    void play(Commands commands, const SetLuck& set = {});

    /// Over chat, only the home side can, and only when it is to choose.
    void concede(Side side);

    // Over chat.
    void choose(Command command);
    void receive(const ChatMessage& message);

    /// Throws an `Error` while that would give away a secret.
    QByteArray replayFile() const;

    /// Takes in what another window has played of it. Returns whether there was anything.
    bool refresh();

private:
    void advanceTo(const BattleRecord& record);
    void adopt(SavedBattle saved, std::optional<Battle> battle);

    db::Library* library_;
    SavedBattle saved_;
    std::optional<Battle> battle_;
    std::optional<Chronicle> chronicle_;
};

/// From the system's generator, and short enough to type.
std::uint64_t freshSeed();

BattleRecord freshInvitation(const PackPtr& pack, const Team& team);

/// The saved battle that a pasted message is for, preferring the one that is `open`. None for an invitation
/// that is still to be answered. Throws an `Error` if it is for no battle here.
std::optional<BattleId> addresseeOf(const db::Library& library, const ChatMessage& message,
                                    const BattleSession* open);

} // namespace tensai
