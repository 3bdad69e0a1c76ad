#include "model/formats/name_sieve.h"

#include "model/names.h"

namespace tensai {

void NameSieve::add(QStringView name) {
    qsizetype length = 0;
    while (!name.isEmpty()) {
        for (const QChar letter : takeLetters(name)) {
            alphabet_.insert(letter);
            ++length;
        }
    }
    longest_ = std::max(longest_, length);
}

bool NameSieve::admits(QStringView text) {
    for (qsizetype length = 0; !text.isEmpty(); text = text.trimmed()) {
        for (const QChar letter : takeLetters(text)) {
            if (++length > longest_ || !alphabet_.contains(letter))
                return false;
        }
    }
    return true;
}

const QString& NameSieve::takeLetters(QStringView& text) {
    const bool isPair = text.size() > 1 && text[0].isHighSurrogate() && text[1].isLowSurrogate();
    const QStringView character = text.first(isPair ? 2 : 1);
    text = text.sliced(character.size());
    const char32_t code =
        isPair ? QChar::surrogateToUcs4(character[0], character[1]) : character[0].unicode();
    if (const auto known = lettersOf_.constFind(code); known != lettersOf_.cend())
        return *known;
    const QString letters = foldName(character.toString()).normalized(QString::NormalizationForm_KD);
    return lettersOf_[code] = letters.toCaseFolded().remove(u' ');
}

} // namespace tensai
