#include "model/fields/field.h"

#include "model/text.h"

namespace tensai {

QString FieldSpec::path() const {
    return group == nullptr ? QString::fromLatin1(key) : QString::fromLatin1(group) + '.' + key;
}

QString labelOf(const FieldSpec& field) {
    return Tr::tr(field.label);
}

} // namespace tensai
