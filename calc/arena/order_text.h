#pragma once

#include "calc/arena/order.h"

// One line for each answer: what the console reads, and what a script holds.
namespace tensai::arena {

inline constexpr qsizetype maxAnswerLength = 1000;

/// None for a blank line or a comment. Throws an `Error` that says what was expected.
std::optional<Answer> parseAnswer(const QString& line);

QString answerText(const Answer& answer);

/// "7.5".
QString metresText(int centimetres);

} // namespace tensai::arena
