#pragma once

class QAbstractButton;

namespace tensai::gui {

/// For a button that appears where another was just pressed. The rest of that double click, or an Enter that
/// is still held, would play another turn or show the next player's secrets.
void ignoreRepeatedPresses(QAbstractButton& button);

} // namespace tensai::gui
