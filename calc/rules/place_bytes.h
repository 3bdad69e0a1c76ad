#pragma once

#include "calc/rules/state.h"

#include <QtEndian>

#include <cstring>

namespace tensai {

/// A byte for each place of a side, all worked on at once. Loops over the places would take much of a turn's
/// time.
class PlaceBytes {
public:
    template <class Byte>
    static PlaceBytes of(const PerPlace<Byte>& bytes) {
        static_assert(sizeof(bytes) == 6);
        return PlaceBytes(qFromLittleEndian<quint32>(bytes.data()) |
                          std::uint64_t{qFromLittleEndian<quint16>(&bytes[4])} << 32U);
    }

    void copyTo(PerPlace<std::uint8_t>& bytes) const {
        const std::uint64_t inOrder = qToLittleEndian(word_);
        std::memcpy(bytes.data(), &inOrder, sizeof(bytes));
    }

    /// `byte` at each of `places`, and 0 elsewhere.
    static PlaceBytes at(Places places, int byte) {
        constexpr std::uint64_t spread = 0x0002'0408'1020'4081; // Moves bit N to the foot of byte N.
        return PlaceBytes((places * spread & inEach(1)) * byte);
    }

    PlaceBytes with(Place place, int byte) const {
        const unsigned shift = 8U * place;
        return PlaceBytes((word_ & ~(std::uint64_t{0xff} << shift)) | static_cast<std::uint64_t>(byte)
                                                                          << shift);
    }

    /// No byte of either is above `cap`.
    PlaceBytes raisedBy(PlaceBytes gains, int cap) const {
        const auto bytes = std::bit_cast<Lanes>(word_);
        const auto most = std::bit_cast<Lanes>(inEach(cap) - gains.word_);
        return PlaceBytes(std::bit_cast<std::uint64_t>(bytes < most ? bytes : most) + gains.word_);
    }

    /// The bytes and `byte` are all below 128.
    Places differentFrom(std::uint8_t byte) const {
        constexpr std::uint64_t gather = 0x0102'0408'1020'4080; // Moves the foot of byte N to bit 56 + N.
        const std::uint64_t differs = ((word_ ^ inEach(byte)) + inEach(0x7f)) >> 7U & inEach(1);
        return static_cast<Places>(differs * gather >> 56U);
    }

private:
    using Lanes [[gnu::vector_size(8)]] = std::uint8_t;

    explicit PlaceBytes(std::uint64_t word) : word_(word) {}

    static constexpr std::uint64_t inEach(int byte) { return std::uint64_t{0x0101'0101'0101} * byte; }

    std::uint64_t word_;
};

} // namespace tensai
