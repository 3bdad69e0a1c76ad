#include "calc/explain/edge.h"

#include "model/text.h"

#include <algorithm>
#include <cmath>

namespace tensai {

Edge edgeOf(double value) {
    constexpr std::array steps{0.05, 0.25, 0.75, 1.0};
    const auto taken = std::ranges::upper_bound(steps, std::abs(value)) - steps.begin();
    return static_cast<Edge>(static_cast<int>(Edge::Even) + (value > 0 ? taken : -taken));
}

QString wordsFor(Edge edge) {
    switch (edge) {
    case Edge::SureLoss: return Tr::tr("sure loss");
    case Edge::FarBehind: return Tr::tr("far behind");
    case Edge::Behind: return Tr::tr("behind");
    case Edge::JustBehind: return Tr::tr("slightly behind");
    case Edge::JustAhead: return Tr::tr("slightly ahead");
    case Edge::Ahead: return Tr::tr("ahead");
    case Edge::FarAhead: return Tr::tr("far ahead");
    case Edge::SureWin: return Tr::tr("sure win");
    default: return Tr::tr("even");
    }
}

Flip flipOf(double before, double after) {
    const auto leaning = [](double value) {
        return std::clamp(edgeOf(value), Edge::JustBehind, Edge::JustAhead);
    };
    if (leaning(before) == leaning(after))
        return Flip::None;
    return after > before ? Flip::Fixed : Flip::GivenUp;
}

} // namespace tensai
