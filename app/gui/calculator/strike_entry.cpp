#include "app/gui/calculator/strike_entry.h"

#include "app/gui/theme/icons.h"
#include "calc/explain/phrases.h"
#include "model/descriptions.h"
#include "model/text.h"

namespace tensai::gui {

TableEntry moveEntry(const ReadyMove& move, const Rules& rules) {
    return {.text = move.technique->name,
            .icon = iconOf(move.action),
            .tooltip = move.technique->name + '\n' + describe(*move.technique, rules)};
}

QString damageText(const Strike& strike, int targetMaxHp, bool knocksOut) {
    const QString text = strikeText(strike, targetMaxHp);
    return knocksOut ? fill(Tr::tr("%1 KO"), text) : text;
}

} // namespace tensai::gui
