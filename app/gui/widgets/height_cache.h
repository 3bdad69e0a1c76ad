#pragma once

#include <QHash>

namespace tensai::gui {

/// The heights of wrapped text by its width. Nested layouts ask again and again, and each answer would shape
/// the whole text.
class HeightCache {
public:
    void clear() { heights_.clear(); }

    int at(int width, const auto& measure) {
        constexpr qsizetype mostWidthsKept = 32;
        if (heights_.size() > mostWidthsKept)
            clear();
        const auto known = heights_.constFind(width);
        return known != heights_.cend() ? *known : *heights_.insert(width, measure());
    }

private:
    QHash<int, int> heights_;
};

} // namespace tensai::gui
