#pragma once

#include "app/gui/theme/colors.h"
#include "calc/analysis/choices.h"

#include <QIcon>

#include <functional>

namespace tensai::gui {

struct ChoiceCell {
    QString text;
    QIcon icon;
    int number = 0; ///< What a column of figures is sorted by.
    Tone tone = Tone::Plain;
};

/// One column of a picker.
struct ChoiceColumn {
    enum class Kind : std::uint8_t {
        Words,
        Figures,
        Extra, ///< Words for which only a wide picker has room.
    };

    QString title;
    QString meaning; ///< Its tooltip.
    Kind kind{};
    int width = 0; ///< In a narrow picker. A column of width 0 takes whatever is left.

    /// Asked only for rows in view and for sorting, and never for the empty choice but in the first column.
    std::function<ChoiceCell(const Draft&, const Choice&)> cell;
};

/// The name comes first.
std::vector<ChoiceColumn> columnsFor(BuildField field);

} // namespace tensai::gui
