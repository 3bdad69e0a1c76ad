#include "calc/arena/order_text.h"

#include "model/error.h"
#include "model/fields/objections.h"
#include "model/names.h"
#include "model/text.h"

namespace tensai::arena {
namespace {

/// In the order of `OrderKind`.
constexpr std::array<Term, 6> orderVerbs{
    {{"attack", ""}, {"rest", ""}, {"walk", ""}, {"hold", ""}, {"state", ""}, {"auto", ""}}};

class AnswerParser {
public:
    explicit AnswerParser(const QString& text) : words_(text.split(u' ')) {}

    Answer parse() {
        const Answer answer = accept("go") ? Answer(go()) : Answer(order());
        if (!words_.isEmpty())
            throw Error(fill(Tr::tr("%1 does not belong in this order."), quoted(words_.join(u' '))));
        return answer;
    }

private:
    bool accept(const char* word) {
        if (words_.isEmpty() || words_.first() != QLatin1String(word))
            return false;
        words_.removeFirst();
        return true;
    }

    template <class Enum>
    std::optional<Enum> acceptTerm(std::span<const Term> terms = termsOf<Enum>()) {
        for (qsizetype count = std::min<qsizetype>(2, words_.size()); count > 0; --count) {
            if (const auto index = findTerm(terms, words_.first(count).join(u' '))) {
                words_.remove(0, count);
                return static_cast<Enum>(*index);
            }
        }
        return std::nullopt;
    }

    template <class Enum>
    Enum term(std::span<const Term> terms = termsOf<Enum>()) {
        if (const auto found = acceptTerm<Enum>(terms))
            return *found;
        if (words_.isEmpty())
            throw Error(fill(Tr::tr("The order stops short: add %1."), alternatives(keysOf(terms))));
        throw Error(notAChoice(words_.join(u' '), terms));
    }

    int metres(int least, int most) {
        bool isNumber = false;
        const QString word = words_.isEmpty() ? QString() : words_.takeFirst();
        const double centimetres = word.toDouble(&isNumber) * metre;
        if (!isNumber || !std::isfinite(centimetres) || centimetres < least || centimetres > most)
            throw Error(fill(Tr::tr("Expected metres from %1 to %2, such as 2.5, but found %3."),
                             metresText(least), metresText(most),
                             word.isEmpty() ? Tr::tr("nothing") : quoted(word)));
        return static_cast<int>(std::lround(centimetres));
    }

    std::vector<Point> waypoints() {
        std::vector<Point> points;
        do
            points.push_back({metres(0, fieldSize.x), metres(0, fieldSize.y)});
        while (!words_.isEmpty() && !words_.first().front().isLetter());
        return points;
    }

    Go go() {
        if (words_.isEmpty())
            return {};
        const QString word = words_.takeFirst();
        constexpr int mostSteps = 1'000'000;
        const int steps = word.toInt();
        if (steps < 1 || steps > mostSteps)
            throw Error(fill(Tr::tr("“go” takes a whole number of steps from 1 to %1, not %2."), mostSteps,
                             quoted(word)));
        return {steps};
    }

    Order order() {
        if (const auto unit = acceptTerm<UnitId>())
            return unitOrder(*unit);
        if (const auto slot = acceptTerm<Slot>())
            return {.kind = OrderKind::Attack, .slot = slot};
        if (accept("rest"))
            return {OrderKind::Rest};
        if (accept("auto"))
            return {OrderKind::Auto};
        throw Error(
            fill(Tr::tr("%1 is no order. Try “move 1”, “weapon” or “rest” one on one, “1 attack A” on the "
                        "field, or “go”."),
                 quoted(words_.join(u' '))));
    }

    Order unitOrder(UnitId unit) {
        Order made{.kind = term<OrderKind>(orderVerbs), .unit = unit};
        if (made.kind == OrderKind::Walk)
            made.waypoints = waypoints();
        if (made.kind == OrderKind::Stance)
            made.stance = term<Stance>();
        if (made.kind == OrderKind::Attack) {
            made.target = term<UnitId>();
            while (addDetail(made)) {
            }
        }
        return made;
    }

    /// Each may come once.
    bool addDetail(Order& attack) {
        if (!attack.slot && accept("with"))
            attack.slot = term<Slot>();
        else if (!attack.from && accept("from"))
            attack.from = term<Compass>();
        else if (!attack.offset && accept("offset"))
            attack.offset = Point{metres(-maxAimOffset, maxAimOffset), metres(-maxAimOffset, maxAimOffset)};
        else if (attack.waypoints.empty() && accept("via"))
            attack.waypoints = waypoints();
        else if (attack.spacing)
            return false;
        else
            return (attack.spacing = acceptTerm<Spacing>()).has_value();
        return true;
    }

    QStringList words_;
};

QString pointText(Point point) {
    return metresText(point.x) + u' ' + metresText(point.y);
}

QStringList attackWords(const Order& attack) {
    QStringList words{keyOf(attack.target)};
    if (attack.slot)
        words << "with" << keyOf(*attack.slot);
    if (attack.from)
        words << "from" << keyOf(*attack.from);
    if (attack.spacing)
        words << keyOf(*attack.spacing);
    if (attack.offset)
        words << "offset" << pointText(*attack.offset);
    if (!attack.waypoints.empty())
        words << "via";
    return words;
}

} // namespace

std::optional<Answer> parseAnswer(const QString& line) {
    if (line.size() > maxAnswerLength)
        throw Error(fill(Tr::tr("A line may have at most %1 characters."), maxAnswerLength));
    const QString text = foldName(line.section(u'#', 0, 0));
    return text.isEmpty() ? std::nullopt : std::optional(AnswerParser(text).parse());
}

QString answerText(const Answer& answer) {
    if (const auto* go = std::get_if<Go>(&answer))
        return go->steps ? "go " + asText(*go->steps) : "go";
    const auto& order = std::get<Order>(answer);
    const QString verb = orderVerbs[indexOf(order.kind)].key;
    if (!order.unit)
        return order.slot ? keyOf(*order.slot) : verb;
    QStringList words{keyOf(*order.unit), verb};
    if (order.kind == OrderKind::Attack)
        words << attackWords(order);
    if (order.kind == OrderKind::Stance)
        words << keyOf(order.stance);
    for (const Point point : order.waypoints)
        words << pointText(point);
    return words.join(u' ');
}

QString metresText(int centimetres) {
    return QString::number(static_cast<double>(centimetres) / metre);
}

} // namespace tensai::arena
