#pragma once

#include "app/gui/arena/playback.h"

#include <QWidget>

namespace tensai::gui {

/// Cooldowns with threat or continuous states: the field and its legend, the orders, the threat and the log.
class FieldView : public QWidget {
    Q_OBJECT

public:
    explicit FieldView(Playback& playback);
};

} // namespace tensai::gui
