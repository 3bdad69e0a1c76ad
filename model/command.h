#pragma once

#include "model/vocabulary.h"

#include <bit>
#include <cstdint>

namespace tensai {

enum class CommandKind : std::uint8_t { Use, Rest, Switch, TradeWeapon, TradeTrinket, Wait };

/// What a side chooses for a turn. Commands are numbered in the order in which the rules list them.
class Command {
public:
    static constexpr int count = 24;

    constexpr Command() = default;
    static constexpr Command use(Slot slot) { return numbered(static_cast<int>(slot)); }
    static constexpr Command rest() { return numbered(restNumber); }
    static constexpr Command switchTo(Place place) { return numbered(firstSwitch + place); }
    static constexpr Command tradeWeapon(Place place) { return numbered(firstWeaponTrade + place); }
    static constexpr Command tradeTrinket(Place place) { return numbered(firstTrinketTrade + place); }
    static constexpr Command wait() { return numbered(waitNumber); }
    static constexpr Command numbered(int number) {
        Command command;
        command.number_ = static_cast<std::uint8_t>(number);
        return command;
    }

    constexpr int number() const { return number_; }

    constexpr CommandKind kind() const {
        return static_cast<CommandKind>(int{number_ >= restNumber} + int{number_ >= firstSwitch} +
                                        int{number_ >= firstWeaponTrade} + int{number_ >= firstTrinketTrade} +
                                        int{number_ >= waitNumber});
    }

    /// Whether it is a move or the weapon.
    constexpr bool usesSlot() const { return number_ < restNumber; }
    constexpr bool isSwitch() const { return number_ >= firstSwitch && number_ < firstWeaponTrade; }
    constexpr bool isTrade() const { return number_ >= firstWeaponTrade && number_ < waitNumber; }

    /// Only of a move or the weapon.
    constexpr Slot slot() const { return static_cast<Slot>(number_); }

    /// Only of a switch or a trade: the benched member's place.
    constexpr Place place() const { return static_cast<Place>((number_ - firstSwitch) % teamSize); }

    auto operator<=>(const Command&) const = default;

private:
    static constexpr int restNumber = enumSize<Slot>;
    static constexpr int firstSwitch = restNumber + 1;
    static constexpr int firstWeaponTrade = firstSwitch + teamSize;
    static constexpr int firstTrinketTrade = firstWeaponTrade + teamSize;
    static constexpr int waitNumber = firstTrinketTrade + teamSize;

    std::uint8_t number_ = restNumber;
};

using Commands = PerSide<Command>;

/// A set of commands that iterates in the rules' order.
class CommandSet {
public:
    struct Iterator {
        std::uint32_t left;

        constexpr Command operator*() const { return Command::numbered(std::countr_zero(left)); }
        constexpr void operator++() { left &= left - 1; }
        bool operator==(const Iterator&) const = default;
    };

    constexpr void add(Command command) { addEach(command, 1); }

    /// Adds the command that comes N after `first` for each bit N of `mask`.
    constexpr void addEach(Command first, std::uint32_t mask) { bits_ |= mask << first.number(); }

    constexpr bool contains(Command command) const { return (bits_ >> command.number() & 1U) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr std::uint32_t bits() const { return bits_; }
    constexpr Iterator begin() const { return {bits_}; }
    constexpr Iterator end() const { return {0}; }

    constexpr Command operator[](int index) const {
        Iterator at = begin();
        for (; index > 0; --index)
            ++at;
        return *at;
    }

    bool operator==(const CommandSet&) const = default;

private:
    std::uint32_t bits_ = 0;
};

} // namespace tensai
