#pragma once

#include "model/formats/code_word.h"
#include "tests/fuzz/target.h"

#include <QMap>

// Changes that get past a reader's first checks. Each gives the input back if that is not of its format.
namespace tensai::fuzz {

/// The words and lines that a format's seeds are made of, and some that readers tend to get wrong.
class Vocabulary {
public:
    explicit Vocabulary(const QByteArrayList& seeds);

    /// Puts in a word, a line or an awkward character, perhaps in place of what is there.
    QByteArray mutateText(QByteArray text, Random& random) const;

    /// Changes, adds, copies or removes one value.
    QByteArray mutateJson(const QByteArray& json, Random& random) const;

private:
    QByteArrayList words_;
    QByteArrayList lines_;
    QMap<std::string, QByteArrayList> valuesByKey_;
};

/// Changes the bits of a code in the text, and gives it the length and checksum to match.
QByteArray mutateCode(const CodeKind& kind, const QByteArray& input, Random& random);

} // namespace tensai::fuzz
