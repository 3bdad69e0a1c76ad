#pragma once

#include "calc/arena/field/field.h"

namespace tensai::arena {

/// A unit is ready, casts, cools down and is ready again. It may walk except while it casts.
class Cooldowns final : public Field {
public:
    using Field::Field;

private:
    void act(UnitId unit) override;
    void seekAction(UnitId unit);
};

} // namespace tensai::arena
