#include "model/formats/json_limits.h"

#include "model/text.h"

#include <vector>

namespace tensai {
namespace {

/// Of a number, `true`, `false` or `null`.
bool isInBareValue(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || byte == '.' || byte == '-' ||
           byte == '+' || byte == 'E';
}

/// Counts brackets, fields and values without reading them.
class JsonTally {
public:
    explicit JsonTally(std::string_view json) : json_(json) {}

    std::optional<JsonExcess> firstExcess() {
        for (; at_ < json_.size() && takeToken(); ++at_) {
            if (open_.size() > maxJsonDepth)
                return excess(Tr::tr("Its brackets are nested deeper than the limit of %1."), maxJsonDepth);
            if (!open_.empty() && open_.back().fields > maxJsonFields)
                return excess(Tr::tr("An object has more than the limit of %1 fields."), maxJsonFields);
            if (values_ > maxJsonValues)
                return excess(Tr::tr("It holds more than the limit of %1 values."), maxJsonValues);
        }
        return std::nullopt;
    }

private:
    struct Bracket {
        char closer = 0;
        std::size_t fields = 0;
    };

    JsonExcess excess(const QString& sentence, std::size_t limit) const {
        return {at_, fill(sentence, limit)};
    }

    bool isIn(char closer) const { return !open_.empty() && open_.back().closer == closer; }

    /// Moves to the token's last byte. False only where the text cannot be JSON.
    bool takeToken() {
        const char first = json_[at_];
        if (first == ' ' || first == '\n' || first == '\r' || first == '\t')
            return true;
        // The parser passes over a byte-order mark at the start of a document.
        if (open_.empty() && json_.substr(at_).starts_with("\xEF\xBB\xBF")) {
            at_ += 2;
            return true;
        }
        const bool isKey = isIn('}') && !afterColon_;
        afterColon_ = first == ':';
        switch (first) {
        case ',': return !open_.empty();
        case ':':
            if (isKey)
                ++open_.back().fields;
            return isKey;
        case '}':
        case ']':
            if (!isIn(first))
                return false;
            open_.pop_back();
            return true;
        default: return isKey ? first == '"' && takeString() : takeValue(first);
        }
    }

    bool takeValue(char first) {
        values_ = open_.empty() ? 1 : values_ + 1;
        if (first == '"')
            return takeString();
        if (first == '{' || first == '[') {
            open_.push_back({first == '{' ? '}' : ']'});
            return true;
        }
        while (at_ + 1 < json_.size() && isInBareValue(json_[at_ + 1]))
            ++at_;
        return isInBareValue(first);
    }

    bool takeString() {
        for (++at_; at_ < json_.size() && json_[at_] != '\n'; at_ += json_[at_] == '\\' ? 2 : 1) {
            if (json_[at_] == '"')
                return true;
        }
        return false;
    }

    std::string_view json_;
    std::size_t at_ = 0;
    std::vector<Bracket> open_;
    std::size_t values_ = 0;
    bool afterColon_ = false;
};

} // namespace

std::optional<JsonExcess> firstExcessIn(std::string_view json) {
    return JsonTally(json).firstExcess();
}

} // namespace tensai
