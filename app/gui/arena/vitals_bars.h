#pragma once

#include "calc/arena/bout.h"

#include <QWidget>

namespace tensai::gui {

class GlidingBar;

/// A unit's HP and essence, named `namePrefix` and "Hp", "Aether" or "Eidos".
class VitalsBars : public QWidget {
    Q_OBJECT

public:
    enum class Form : std::uint8_t { TwoRows, OneRow };

    VitalsBars(Form form, const QString& namePrefix);

    /// They glide, unless it is another unit or the bout has jumped.
    void showUnit(const arena::Bout& bout, arena::UnitId unit, bool jumped);

private:
    GlidingBar* hp_;
    EnumMap<Essence, GlidingBar*> bars_;
    std::optional<arena::UnitId> unit_;
};

} // namespace tensai::gui
