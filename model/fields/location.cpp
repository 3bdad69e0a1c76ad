#include "model/fields/location.h"

#include "model/names.h"
#include "model/terms.h"

namespace tensai {

PackLocation PackLocation::at(const QString& path) const {
    PackLocation inner = *this;
    inner.field = field.isEmpty() ? path : field + '.' + path;
    return inner;
}

QString PackLocation::text() const {
    if (!list)
        return field;
    const QString owner = keyOf(*list) + (index ? itemPlace(*index, name) : QString());
    return field.isEmpty() ? owner : owner + '.' + field;
}

QString itemPlace(std::size_t index, const QString& name) {
    const QString place = '[' + QString::number(index) + ']';
    return name.trimmed().isEmpty() ? place : place + " (" + excerpt(name) + ')';
}

} // namespace tensai
