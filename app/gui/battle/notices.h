#pragma once

#include "model/battle_record.h"

#include <functional>

class QWidget;

// What stands in place of the commands while there are none to choose.
namespace tensai::gui {

QWidget* handoverNotice(const QString& player, std::function<void()> ready);
QWidget* thinkingNotice();

/// While a battle with secrets is being stepped through.
QWidget* lookingBackNotice(std::function<void()> back);

/// This player's last chat message, and what to do with it.
QWidget* messageNotice(const BattleRecord& record, std::function<void()> copy, std::function<void()> paste);

} // namespace tensai::gui
