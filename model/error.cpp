#include "model/error.h"

#include <QStringList>

namespace tensai {
namespace {

std::string oneToALine(const std::vector<Problem>& problems) {
    QStringList lines;
    for (const Problem& problem : problems)
        lines << problem.message();
    return lines.join('\n').toStdString();
}

} // namespace

QString Problem::message() const {
    return place.isEmpty() ? cause : place + ": " + cause;
}

Error::Error(const QString& cause) : Error(QString(), cause) {}

Error::Error(const QString& place, const QString& cause) : Error(std::vector<Problem>{{place, cause}}) {}

Error::Error(std::vector<Problem> problems)
    : std::runtime_error(oneToALine(problems)), problems_(std::move(problems)) {}

QString Error::message() const {
    return QString::fromUtf8(what());
}

Error Error::within(const QString& outerPlace) const {
    std::vector<Problem> placed = problems_;
    for (Problem& problem : placed)
        problem.place = problem.place.isEmpty() ? outerPlace : outerPlace + ", " + problem.place;
    return Error(std::move(placed));
}

} // namespace tensai
