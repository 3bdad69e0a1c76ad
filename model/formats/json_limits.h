#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace tensai {

inline constexpr std::size_t maxJsonDepth = 32;
inline constexpr std::size_t maxJsonFields = 100;       ///< Of one object.
inline constexpr std::size_t maxJsonValues = 3'000'000; ///< Of one document.

struct JsonExcess {
    std::size_t offset = 0;
    QString cause;
};

/// Where JSON documents first pass one of the limits above, found in a fraction of the time that parsing
/// takes. It looks no further than a syntax error that would spoil its counts, since parsing ends there too.
std::optional<JsonExcess> firstExcessIn(std::string_view json);

} // namespace tensai
