#pragma once

#include "app/gui/theme/colors.h"

#include <QFont>
#include <QObject>

namespace tensai::gui {

enum class ThemeChoice : std::uint8_t { Desktop, Light, Dark };

/// The application's look. Widgets read `colors()` as they paint, and all repaint when it changes.
class Theme : public QObject {
    Q_OBJECT

public:
    /// The first call gives the application its style, font and palette.
    static Theme& instance();

    const Colors& colors() const { return *colors_; }
    ThemeChoice choice() const { return choice_; }
    void choose(ThemeChoice choice);

signals:
    /// For whatever holds colours instead of reading them as it paints, such as rich text.
    void changed();

private:
    explicit Theme(QObject* parent);
    void apply();

    ThemeChoice choice_ = ThemeChoice::Desktop;
    bool desktopIsDark_ = false;
    const Colors* colors_ = nullptr;
};

inline const Colors& colors() {
    return Theme::instance().colors();
}

enum class TextStyle : std::uint8_t {
    Body,
    Strong,
    Small,
    Caption, ///< Above a group of controls.
    Heading,
    Title,
};

QFont fontOf(TextStyle style);

// The steps of every layout, in pixels.
inline constexpr int tightGap = 4;
inline constexpr int gap = 8;
inline constexpr int wideGap = 12;
inline constexpr int cornerRadius = 6;

} // namespace tensai::gui
