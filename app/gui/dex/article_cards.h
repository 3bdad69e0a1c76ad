#pragma once

#include "model/any_entry.h"

#include <QWidget>

namespace tensai::gui {

/// The cards that tell of an entry: its figures, how it fares on the wheels, and the entries tied to it.
QList<QWidget*> articleCards(const PackPtr& pack, const AnyEntry& entry, QWidget* teamsCard,
                             const std::function<void(EntryKey)>& follow);

} // namespace tensai::gui
