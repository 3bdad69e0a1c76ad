#pragma once

#include "model/pack.h"

#include <QImage>

namespace tensai::gui {

/// A picture of a whole team to share, with its code and its pack, in the theme's colours.
QImage teamCard(const PackPtr& pack, const Team& team);

} // namespace tensai::gui
