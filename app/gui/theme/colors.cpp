#include "app/gui/theme/colors.h"

#include <algorithm>
#include <cmath>

namespace tensai::gui {

QColor Colors::of(Tone tone) const {
    return std::array{text, muted, accent, good, warning, bad}[indexOf(tone)];
}

QColor Colors::tint(Tone tone, double strength) const {
    constexpr double deepest = 0.22;
    // The text colours are too dark, or too pale, to make a clear hue when thinned.
    const QColor base = of(tone);
    const QColor vivid = tone <= Tone::Muted ? muted : QColor::fromHslF(base.hslHueF(), 0.8F, 0.5F);
    return mixed(surface, vivid, deepest * std::clamp(strength, 0.0, 1.0));
}

QColor Colors::heat(double value) const {
    return tint(value >= 0 ? Tone::Good : Tone::Bad, std::abs(value));
}

QPalette Colors::palette() const {
    QPalette palette(raised, window);
    palette.setColor(QPalette::Base, surface);
    palette.setColor(QPalette::AlternateBase, mixed(surface, window, 0.6));
    palette.setColor(QPalette::ToolTipBase, surface);
    palette.setColor(QPalette::Mid, border);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::LinkVisited, accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(muted, window, 0.3));
    }
    return palette;
}

const Colors& lightColors() {
    static const Colors colors{.window = QRgb{0xF1F2F6},
                               .surface = QRgb{0xFFFFFF},
                               .raised = QRgb{0xE8EAF0},
                               .border = QRgb{0xD0D4DE},
                               .selection = QRgb{0xD9E0FB},
                               .onAccent = QRgb{0xFFFFFF},
                               .text = QRgb{0x1A1D26},
                               .muted = QRgb{0x4F5667},
                               .accent = QRgb{0x3449C4},
                               .good = QRgb{0x11633A},
                               .warning = QRgb{0x7D4A00},
                               .bad = QRgb{0xA81F28},
                               .essence = {{QRgb{0x6C6FE0}, QRgb{0xD9892B}}}};
    return colors;
}

const Colors& darkColors() {
    static const Colors colors{.window = QRgb{0x14161C},
                               .surface = QRgb{0x1D2029},
                               .raised = QRgb{0x2A2E3A},
                               .border = QRgb{0x393E4D},
                               .selection = QRgb{0x2D3763},
                               .onAccent = QRgb{0x10131F},
                               .text = QRgb{0xE9EBF1},
                               .muted = QRgb{0xAFB6C6},
                               .accent = QRgb{0xA2B2FF},
                               .good = QRgb{0x6FD99E},
                               .warning = QRgb{0xF2BD62},
                               .bad = QRgb{0xFF9C9C},
                               .essence = {{QRgb{0x8487F0}, QRgb{0xE39A40}}}};
    return colors;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto part = [&](int a, int b) { return static_cast<int>(std::lround(std::lerp(a, b, share))); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

} // namespace tensai::gui
