#include "app/gui/theme/colors.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>

using namespace tensai::gui;

namespace {

// As the Web Content Accessibility Guidelines define them.
double luminanceOf(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrastOf(const QColor& one, const QColor& other) {
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class ColorsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextIsReadableOnEveryBackground() {
        constexpr std::array tones{Tone::Plain, Tone::Muted,   Tone::Accent,
                                   Tone::Good,  Tone::Warning, Tone::Bad};
        for (const Colors& theme : {lightColors(), darkColors()}) {
            std::vector backgrounds{theme.window, theme.surface, theme.raised, theme.selection};
            for (const Tone tone : tones)
                backgrounds.push_back(theme.tint(tone, 1));
            for (const QColor& background : backgrounds) {
                for (const Tone tone : tones) {
                    QVERIFY2(contrastOf(theme.of(tone), background) >= 4.5,
                             qPrintable(theme.of(tone).name() + " on " + background.name()));
                }
            }
            QVERIFY(contrastOf(theme.onAccent, theme.accent) >= 4.5);
        }
    }
};

TENSAI_SUITE(ColorsTest)
#include "colors_test.moc"
