#include "calc/arena/script.h"

#include "calc/arena/order_text.h"
#include "model/formats/size_limit.h"
#include "model/problem_list.h"
#include "model/text.h"

#include <QRegularExpression>

namespace tensai::arena {
namespace {

Error onLine(const Error& error, int number) {
    return error.within(fill(Tr::tr("line %1"), number));
}

} // namespace

std::optional<Answer> LinePlayer::answer(const Bout& bout) {
    const std::optional<Answer> line = ended_ ? std::nullopt : nextLine(bout);
    ended_ = !line;
    const Go* go = line ? std::get_if<Go>(&*line) : nullptr;
    pauseAt_ = go != nullptr && go->steps ? std::optional(bout.steps() + *go->steps) : std::nullopt;
    return line.value_or(Go{});
}

ScriptPlayer::ScriptPlayer(const QString& script) {
    if (script.size() > maxScriptBytes)
        throw tooLarge(maxScriptBytes);
    ProblemList problems;
    int number = 0;
    for (const QString& line : script.split(QRegularExpression("\r\n|[\r\n]"))) {
        ++number;
        try {
            if (const auto answer = parseAnswer(line))
                lines_.push_back({number, *answer});
        } catch (const Error& error) {
            problems.add(onLine(error, number));
        }
    }
    problems.throwIfAny();
}

void ScriptPlayer::refused(const Error& why) {
    throw onLine(why, lines_[next_ - 1].number);
}

std::optional<int> ScriptPlayer::firstUnusedLine() const {
    return next_ < lines_.size() ? std::optional(lines_[next_].number) : std::nullopt;
}

std::optional<Answer> ScriptPlayer::nextLine(const Bout& /*bout*/) {
    return next_ < lines_.size() ? std::optional(lines_[next_++].answer) : std::nullopt;
}

} // namespace tensai::arena
