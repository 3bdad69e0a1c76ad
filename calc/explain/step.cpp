#include "calc/explain/step.h"

#include "model/text.h"

namespace tensai {

QString detailText(const Detail& detail) {
    QString text = detail.source ? fill(Tr::tr("%1 (%2)"), detail.text, detail.source->name) : detail.text;
    if (!detail.factor.isEmpty())
        text += ' ' + detail.factor;
    return detail.result ? fill(Tr::tr("%1 = %2"), text, *detail.result) : text;
}

} // namespace tensai
