#include "model/formats/bits.h"

#include "model/error.h"
#include "model/text.h"

#include <bit>

namespace tensai {
namespace {

constexpr int bitsPerByte = 8;

int widthOfRange(int lowest, int highest) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(highest - lowest)));
}

std::size_t shiftInDigit(std::size_t bit) {
    return bitsPerDigit - 1 - bit % bitsPerDigit;
}

} // namespace

void BitWriter::put(std::uint32_t value, int width) {
    Q_ASSERT(std::uint64_t{value} >> width == 0);
    for (int bit = width - 1; bit >= 0; --bit, ++written_) {
        if (written_ % bitsPerDigit == 0)
            digits_.push_back(0);
        digits_.back() |= (value >> bit & 1U) << shiftInDigit(written_);
    }
}

void BitWriter::putInRange(int value, int lowest, int highest) {
    Q_ASSERT(value >= lowest && value <= highest);
    put(value - lowest, widthOfRange(lowest, highest));
}

void BitWriter::putBytes(const QByteArray& bytes) {
    put(bytes.size(), bitsPerByte);
    for (const char byte : bytes)
        put(static_cast<std::uint8_t>(byte), bitsPerByte);
}

std::uint32_t BitReader::take(int width) {
    require(static_cast<std::size_t>(width) <= left());
    std::uint32_t value = 0;
    for (int bit = 0; bit < width; ++bit, ++read_)
        value = value << 1U | (digits_[read_ / bitsPerDigit] >> shiftInDigit(read_) & 1U);
    return value;
}

int BitReader::takeInRange(int lowest, int highest) {
    const int value = lowest + static_cast<int>(take(widthOfRange(lowest, highest)));
    require(value <= highest);
    return value;
}

QByteArray BitReader::takeBytes() {
    QByteArray bytes(take(bitsPerByte), '\0');
    for (char& byte : bytes)
        byte = static_cast<char>(take(bitsPerByte));
    return bytes;
}

void BitReader::finish() {
    require(left() < bitsPerDigit && take(static_cast<int>(left())) == 0);
}

void BitReader::require(bool holds) {
    if (!holds)
        throw Error(Tr::tr("The code is damaged: what it holds makes no sense. Ask for it again."));
}

} // namespace tensai
