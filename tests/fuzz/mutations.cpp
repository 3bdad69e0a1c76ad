#include "tests/fuzz/mutations.h"

#include "model/formats/json_parser.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tensai::fuzz {
namespace {

using test::pickFrom;

constexpr std::array edgeNumbers{-2'147'483'647 - 1,
                                 -100,
                                 -99,
                                 -50,
                                 -7,
                                 -6,
                                 -1,
                                 0,
                                 1,
                                 2,
                                 3,
                                 6,
                                 7,
                                 15,
                                 50,
                                 99,
                                 100,
                                 127,
                                 128,
                                 250,
                                 255,
                                 256,
                                 400,
                                 500,
                                 999,
                                 1'000,
                                 2'000,
                                 9'999,
                                 10'000,
                                 32'768,
                                 65'535,
                                 65'536,
                                 99'999,
                                 2'147'483'647};

constexpr std::array awkwardTexts{
    "\n",     "\r\n",   "\r",     "\t",     " ",      "```",       "~~~",     "> ",      "===",    "**",
    "- ",     "1. ",    " @ ",    "(",      ")",      ":",         ";",       ",",       "|",      "\"",
    "'",      "=",      "#",      "%1",     "none",   "\\u0040",   "\\uD800", "\\u0000", "1e99",   "nan",
    "-0.5",   "\u00A0", "\u00AD", "\u0301", "\u200B", "\u200D",    "\u2028",  "\u2019",  "\u2022", "\u3000",
    "\uFB03", "\uFDFA", "\uFEFF", "\uFF20", "\uFFFD", "\U0001F525"};

Json parsedOrDiscarded(const QByteArray& json) {
    return Json::parse(json, nullptr, false);
}

/// Each value within `value`, with the key of the field that it is or is in.
void collectValues(Json& value, const std::string& key, std::vector<std::pair<Json*, std::string>>& values) {
    values.emplace_back(&value, key);
    if (!value.is_structured())
        return;
    for (auto child = value.begin(); child != value.end(); ++child)
        collectValues(*child, value.is_object() ? child.key() : key + "[]", values);
}

QByteArray bytesOf(const Json& json) {
    return QByteArray::fromStdString(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void resize(Json& list, Random& random) {
    const auto item = std::next(list.begin(), random.bounded(static_cast<int>(list.size())));
    if (list.is_array() && random.bounded(2) == 0)
        list.push_back(Json(*item));
    else
        list.erase(item);
}

} // namespace

Vocabulary::Vocabulary(const QByteArrayList& seeds) {
    static const QRegularExpression word(R"(\w+)");
    QStringList words;
    for (const QByteArray& seed : seeds) {
        for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromUtf8(seed)))
            words << match.captured();
        lines_ << seed.split('\n');
        if (Json document = parsedOrDiscarded(seed); document.is_object()) {
            std::vector<std::pair<Json*, std::string>> values;
            collectValues(document, {}, values);
            for (const auto& [value, key] : values)
                valuesByKey_[key] << bytesOf(*value);
        }
    }
    words.removeDuplicates();
    for (const QString& each : std::as_const(words))
        words_ << each.toUtf8();
}

QByteArray Vocabulary::mutateText(QByteArray text, Random& random) const {
    const auto isInWord = [&](qsizetype at) { return QChar::fromLatin1(text[at]).isLetterOrNumber(); };
    qsizetype begin = random.bounded(text.size() + 1);
    qsizetype end = begin;
    if (random.bounded(2) == 0) {
        while (begin > 0 && isInWord(begin - 1))
            --begin;
        while (end < text.size() && isInWord(end))
            ++end;
    }
    switch (random.bounded(4)) {
    case 0: return text.insert(text.indexOf('\n', begin) + 1, pickFrom(random, lines_) + '\n');
    case 1: return text.replace(begin, end - begin, QByteArray::number(pickFrom(random, edgeNumbers)));
    case 2: return text.replace(begin, end - begin, pickFrom(random, awkwardTexts));
    default: return text.replace(begin, end - begin, pickFrom(random, words_));
    }
}

QByteArray Vocabulary::mutateJson(const QByteArray& json, Random& random) const {
    // The parser under test goes first, since it bounds the nesting.
    std::optional<Json> document = accepted([&] { return JsonParser(json, json.size()).only(); });
    if (!document)
        return json;
    std::vector<std::pair<Json*, std::string>> values;
    collectValues(*document, {}, values);
    const auto& [value, key] = pickFrom(random, values);
    const auto seenUnder = [&](const std::string& field) {
        return parsedOrDiscarded(pickFrom(random, valuesByKey_.value(field, {"null"})));
    };

    if (random.bounded(3) == 0) {
        *value = seenUnder(key);
    } else if (value->is_number()) {
        *value = pickFrom(random, edgeNumbers);
    } else if (value->is_string()) {
        *value = mutateText(QByteArray::fromStdString(value->get<std::string>()), random).toStdString();
    } else if (value->is_structured() && !value->empty() && random.bounded(2) == 0) {
        resize(*value, random);
    } else if (const Json other = seenUnder(key); value->is_object() && other.is_object() && !other.empty()) {
        const auto field = std::next(other.begin(), random.bounded(static_cast<int>(other.size())));
        (*value)[field.key()] = *field;
    } else {
        *value = seenUnder(pickFrom(random, values).second);
    }
    return bytesOf(*document);
}

QByteArray mutateCode(const CodeKind& kind, const QByteArray& input, Random& random) {
    QString text = QString::fromUtf8(input);
    std::vector<FoundCode> codes = findCodes(kind, text);
    std::erase_if(codes, [](const FoundCode& code) { return code.content.empty(); });
    if (codes.empty())
        return input;
    const FoundCode& code = pickFrom(random, codes);

    // A run of bits gives way to another, which is usually as long.
    constexpr int longestRun = 8;
    const int total = static_cast<int>(code.content.size()) * bitsPerDigit;
    const int begin = random.bounded(total);
    const int removed = std::min(random.bounded(longestRun + 1), total - begin);
    const int added = random.bounded(4) > 0 ? removed : random.bounded(longestRun + 1);
    BitReader before(code.content);
    BitWriter after;
    for (int bit = 0; bit < total; ++bit) {
        if (bit == begin)
            after.put(random.bounded(1U << added), added);
        if (const bool flag = before.takeFlag(); bit < begin || bit >= begin + removed)
            after.putFlag(flag);
    }
    if (after.digits().size() > maxCodeDigits)
        return input;
    return text.replace(code.begin, code.end - code.begin, writeCode(kind, after)).toUtf8();
}

} // namespace tensai::fuzz
