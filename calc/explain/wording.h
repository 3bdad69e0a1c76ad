#pragma once

#include "calc/rules/events.h"

// The sentences of a story that depend on a cause. In a pattern, %1 is the creature unless stated.
namespace tensai::wording {

QString of(event::OrderReason reason);

/// %2 is the amount.
QString of(event::HpCause cause, bool gains);

/// %2 is the status.
QString of(event::Refusal refusal);

/// %1 is the move.
QString of(event::Obstacle obstacle);

QString of(const event::StatusGiven& given, const QString& name, const Rules& rules);
QString of(const event::StageMoved& moved, const QString& name);

} // namespace tensai::wording
