#pragma once

#include "model/terms.h"

// The sentences in which readers and validation alike refuse a value.
namespace tensai {

QString valueMissing();
QString outOfRange(const QString& value, int min, int max);
QString wrongCount(qsizetype count, int min, int max);
QString notAChoice(const QString& name, std::span<const Term> choices);

} // namespace tensai
