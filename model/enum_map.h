#pragma once

#include <array>
#include <cstddef>

namespace tensai {

/// How many values an enum has. They must count up from zero.
template <class Enum>
inline constexpr std::size_t enumSize = 0;

template <class Enum>
constexpr std::size_t indexOf(Enum value) {
    return static_cast<std::size_t>(value);
}

/// Every value of an enum, in order.
template <class Enum>
inline constexpr auto every = [] {
    std::array<Enum, enumSize<Enum>> values{};
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<Enum>(index);
    return values;
}();

/// An array with one item for each value of an enum.
template <class Enum, class Item>
struct EnumMap {
    std::array<Item, enumSize<Enum>> items{};

    constexpr Item& operator[](Enum key) { return items[indexOf(key)]; }
    constexpr const Item& operator[](Enum key) const { return items[indexOf(key)]; }
    constexpr auto begin() { return items.begin(); }
    constexpr auto end() { return items.end(); }
    constexpr auto begin() const { return items.begin(); }
    constexpr auto end() const { return items.end(); }
    bool operator==(const EnumMap&) const = default;
};

} // namespace tensai
