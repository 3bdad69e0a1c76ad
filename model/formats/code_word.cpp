#include "model/formats/code_word.h"

#include "model/error.h"
#include "model/formats/pasted_lines.h"
#include "model/text.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <string_view>

namespace tensai {
namespace {

/// Without 0, O, 1 and I, which people mix up.
constexpr std::string_view codeAlphabet = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
constexpr std::uint32_t codeBase = codeAlphabet.size();

// The length, and the code as a whole, are each a base-32 number that is a multiple of a prime above 32.
// A wrong digit adds d * 32^i to such a number and a swap adds d * 32^i * (32^k - 1), where 0 < |d| < 32.
// Neither is a multiple of the prime unless 32^k leaves 1, which the assertions below rule out.
// The length has a check of its own because it says where the checksum is.
constexpr std::size_t lengthDigits = 3;
constexpr std::uint32_t lengthPrime = 37;
constexpr std::size_t checksumDigits = 4;
constexpr std::uint32_t checksumPrime = 1'048'573;

constexpr bool catchesEverySwap(std::uint32_t prime, std::size_t digits) {
    for (std::uint32_t divisor = 2; divisor * divisor <= prime; ++divisor) {
        if (prime % divisor == 0)
            return false;
    }
    std::uint32_t power = 1;
    for (std::size_t distance = 1; distance < digits; ++distance) {
        power = power * codeBase % prime;
        if (power == 1)
            return false;
    }
    return prime > codeBase;
}
static_assert(catchesEverySwap(lengthPrime, lengthDigits));
static_assert(catchesEverySwap(checksumPrime, lengthDigits + maxCodeDigits + checksumDigits));
static_assert(maxCodeDigits == (1U << lengthDigits * bitsPerDigit) / lengthPrime);

std::uint32_t checksumRemainder(const CodeKind& kind, const Digits& digits) {
    std::uint32_t remainder = 0;
    for (const char letter : kind.prefix)
        remainder = (remainder * codeBase + letter) % checksumPrime;
    for (const std::uint8_t digit : digits)
        remainder = (remainder * codeBase + digit) % checksumPrime;
    return remainder;
}

void appendNumber(Digits& digits, std::uint32_t number, std::size_t count) {
    while (count-- > 0)
        digits.push_back((number >> count * bitsPerDigit) % codeBase);
}

/// An ASCII letter as a capital, an ASCII digit as it is, and 0 for anything else.
char codeLetter(QChar character) {
    const char16_t unit = character.unicode();
    if (unit >= 'a' && unit <= 'z')
        return static_cast<char>(unit - 'a' + 'A');
    return (unit >= 'A' && unit <= 'Z') || (unit >= '0' && unit <= '9') ? static_cast<char>(unit) : '\0';
}

/// What wrapping, quoting and hyphenating put inside a long word.
bool isWrapping(QChar character) {
    return character.isSpace() || character.category() == QChar::Other_Format ||
           QStringView(u">|`\"'“”-‐\\=*").contains(character);
}

/// Reads the letters of a code from a place in a text, stepping over any wrapping.
class CodeCursor {
public:
    CodeCursor(QStringView text, qsizetype at) : text_(text), at_(at) {}

    qsizetype at() const { return at_; }

    bool takePrefix(QLatin1String prefix) {
        return std::ranges::all_of(prefix, [this](char letter) { return next() == letter; });
    }

    /// Adds `count` digits, or says why not.
    std::optional<CodeState> takeDigits(Digits& digits, std::size_t count) {
        while (count-- > 0) {
            const std::size_t digit = codeAlphabet.find(next());
            if (digit == std::string_view::npos)
                return at_ > text_.size() ? CodeState::CutOff : CodeState::Damaged;
            digits.push_back(digit);
        }
        return std::nullopt;
    }

private:
    char next() {
        while (at_ < text_.size() && codeLetter(text_[at_]) == '\0' && isWrapping(text_[at_]))
            ++at_;
        return ++at_ <= text_.size() ? codeLetter(text_[at_ - 1]) : '\0';
    }

    QStringView text_;
    qsizetype at_;
};

FoundCode readCodeAt(const CodeKind& kind, QStringView text, qsizetype begin) {
    const auto failed = [&](CodeState state) { return FoundCode{begin, begin, state}; };
    CodeCursor cursor(text, begin);
    if (!cursor.takePrefix(kind.prefix))
        return failed(CodeState::Damaged);

    Digits digits;
    if (const auto fault = cursor.takeDigits(digits, lengthDigits))
        return failed(*fault);
    const std::uint32_t length = BitReader(digits).take(lengthDigits * bitsPerDigit);
    if (length % lengthPrime != 0)
        return failed(CodeState::Damaged);
    if (const auto fault = cursor.takeDigits(digits, length / lengthPrime + checksumDigits))
        return failed(*fault);
    if (checksumRemainder(kind, digits) != 0)
        return failed(CodeState::Damaged);
    return {begin, cursor.at(), CodeState::Intact,
            Digits(digits.begin() + lengthDigits, digits.end() - checksumDigits)};
}

/// What is wrong with a word that is no intact code, if it was ever meant as one.
std::optional<CodeState> faultOfWord(const CodeKind& kind, QStringView text, qsizetype begin, qsizetype end) {
    const qsizetype size = kind.prefix.size();
    if (end - begin <= size)
        return std::nullopt;
    std::string start(size, '\0');
    std::ranges::transform(text.sliced(begin, size), start.begin(), codeLetter);
    const std::string_view prefix(kind.prefix.data(), size);
    if (start == prefix)
        return readCodeAt(kind, text, begin).state;
    if (start.starts_with(prefix.substr(0, size - 1)) && start.back() > prefix.back() && start.back() <= '9')
        return CodeState::Newer;

    if (end - begin < size + qsizetype{lengthDigits + checksumDigits})
        return std::nullopt;
    const int wrong =
        std::inner_product(start.begin(), start.end(), prefix.begin(), 0, std::plus(), std::not_equal_to());
    if (wrong == 1 || std::ranges::is_permutation(start, prefix))
        return CodeState::Damaged;
    return std::nullopt;
}

/// The first code that starts in the word from `begin` to `end`.
std::optional<FoundCode> codeInWord(const CodeKind& kind, QStringView text, qsizetype begin, qsizetype end) {
    for (qsizetype at = begin; at < end; ++at) {
        if (codeLetter(text[at]) != *kind.prefix.data())
            continue;
        FoundCode code = readCodeAt(kind, text, at);
        if (code.state != CodeState::Intact)
            continue;
        // A code that was cut off may run straight into the next one.
        const auto fault = faultOfWord(kind, text, begin, at);
        return fault ? FoundCode{begin, at, *fault} : std::move(code);
    }
    const auto fault = faultOfWord(kind, text, begin, end);
    return fault ? std::optional(FoundCode{begin, end, *fault}) : std::nullopt;
}

QString sentenceAbout(CodeState fault) {
    switch (fault) {
    case CodeState::CutOff: return Tr::tr("The %1 is damaged: its end is cut off. Copy all of it again.");
    case CodeState::Newer:
        return Tr::tr(
            "The %1 comes from a newer version of Tensai Lab, unless it is damaged. Update to open it.");
    default:
        return Tr::tr("The %1 is damaged: a character is wrong, missing or out of place. Copy it again.");
    }
}

} // namespace

QString writeCode(const CodeKind& kind, const BitWriter& content) {
    Q_ASSERT(content.digits().size() <= maxCodeDigits);
    Digits digits;
    appendNumber(digits, content.digits().size() * lengthPrime, lengthDigits);
    digits.insert(digits.end(), content.digits().begin(), content.digits().end());

    Digits unchecked = digits;
    appendNumber(unchecked, 0, checksumDigits);
    appendNumber(digits, checksumPrime - checksumRemainder(kind, unchecked), checksumDigits);

    QString code = kind.prefix;
    for (const std::uint8_t digit : digits)
        code += QLatin1Char(codeAlphabet[digit]);
    return code;
}

std::vector<FoundCode> findCodes(const CodeKind& kind, QStringView text) {
    std::vector<FoundCode> codes;
    for (qsizetype at = 0, end = 0; at < text.size();) {
        end = std::max(at, end);
        while (end < text.size() && codeLetter(text[end]) != '\0')
            ++end;
        if (auto code = codeInWord(kind, text, at, end)) {
            at = code->end;
            codes.push_back(std::move(*code));
        } else {
            at = end + 1;
        }
    }
    return codes;
}

BitReader openCode(const CodeKind& kind, const FoundCode& code) {
    if (code.state != CodeState::Intact)
        throw Error(fill(sentenceAbout(code.state), Tr::tr(kind.noun)));
    return BitReader(code.content);
}

BitReader openOnlyCode(const CodeKind& kind, QStringView text) {
    checkPastedLength(text);
    const std::vector<FoundCode> codes = findCodes(kind, text);
    if (codes.empty()) {
        throw Error(fill(
            Tr::tr("There is no %1 here, or its start is damaged. It is one long word that starts with %2."),
            Tr::tr(kind.noun), QString(kind.prefix)));
    }
    for (const FoundCode& code : codes) {
        openCode(kind, code);
        if (code.content != codes.front().content)
            throw Error(
                fill(Tr::tr("There is more than one %1 here. Give one at a time."), Tr::tr(kind.noun)));
    }
    return openCode(kind, codes.front());
}

} // namespace tensai
