#pragma once

#include <cstdint>

// An entry's permanent id within its list, from 1. Each list has its own type, so they cannot be mixed up.
namespace tensai {

enum class SignId : std::uint16_t {};
enum class MoveId : std::uint16_t {};
enum class WeaponId : std::uint16_t {};
enum class PassiveId : std::uint16_t {};
enum class TrinketId : std::uint16_t {};
enum class CreatureId : std::uint16_t {};

} // namespace tensai
