#pragma once

#include "calc/battle/battle.h"
#include "model/formats/chat_message.h"

// A battle with no server. For the teams, and then for each round, the first side sends a seal, the second
// answers in the clear, and the first side's next message opens the seal. So neither can learn the other's
// choice in time to use it, and luck comes from both salts, which neither can steer.
//
// Each step returns the longer record or throws an `Error`. Save it before showing anything of it: whoever
// could see a seal or a result and then take the step again could choose twice.
namespace tensai {

/// From the system's generator.
QByteArray freshSalt();

/// The first side's record, whose message is the invitation.
BattleRecord inviteToChat(const PackPtr& pack, const Team& team, ChatId id, const QByteArray& salt);

/// Throws an `Error` unless this is an invitation to a battle with this very pack.
void checkInvitation(const Pack& pack, const ChatMessage& invitation);

/// The second side's record, whose message is the answer to the invitation.
BattleRecord joinChat(const PackPtr& pack, const Team& team, const ChatMessage& invitation,
                      const QByteArray& salt);

/// Whether the next message is this player's to make.
bool isMyTurnToWrite(const BattleRecord& record);

BattleRecord chooseInChat(const BattleRecord& record, Command command, const QByteArray& salt);
BattleRecord concedeInChat(const BattleRecord& record);

/// Takes the opponent's message. If that leaves this player nothing to decide, it also makes the reply, for
/// which it uses `salt`.
BattleRecord receiveInChat(const BattleRecord& record, const ChatMessage& message, const QByteArray& salt);

/// This player's last message, with a few words before it. It can be sent any number of times.
QString lastMessageOf(const BattleRecord& record);

/// Whether that message is the last of all, and so may not have reached the opponent yet.
bool wroteLast(const BattleRecord& record);

} // namespace tensai
