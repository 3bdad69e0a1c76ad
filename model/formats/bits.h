#pragma once

#include <QByteArray>

#include <cstdint>
#include <vector>

// Numbers packed into base-32 digits, the highest bit first.
namespace tensai {

inline constexpr int bitsPerDigit = 5;

/// Each is from 0 to 31.
using Digits = std::vector<std::uint8_t>;

class BitWriter {
public:
    /// `value` must fit in `width` bits, at most 32.
    void put(std::uint32_t value, int width);
    void putFlag(bool flag) { put(flag ? 1 : 0, 1); }

    /// In as many bits as the range needs.
    void putInRange(int value, int lowest, int highest);

    /// Up to 255 bytes, after their count.
    void putBytes(const QByteArray& bytes);

    /// The last one is filled up with zeros.
    const Digits& digits() const { return digits_; }

private:
    Digits digits_;
    std::size_t written_ = 0;
};

/// Reads what a `BitWriter` wrote. Throws an `Error` at anything that it cannot have written.
class BitReader {
public:
    explicit BitReader(Digits digits) : digits_(std::move(digits)) {}

    std::uint32_t take(int width);
    bool takeFlag() { return take(1) != 0; }
    int takeInRange(int lowest, int highest);
    QByteArray takeBytes();

    /// Checks that nothing but filling is left.
    void finish();

    /// For whatever else must hold of the values read.
    static void require(bool holds);

private:
    std::size_t left() const { return digits_.size() * bitsPerDigit - read_; }

    Digits digits_;
    std::size_t read_ = 0;
};

} // namespace tensai
