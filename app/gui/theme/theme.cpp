#include "app/gui/theme/theme.h"

#include "app/gui/theme/desktop_scheme.h"
#include "app/gui/theme/flat_style.h"

#include <QApplication>
#include <QToolTip>

namespace tensai::gui {

Theme& Theme::instance() {
    static auto* theme = new Theme(qApp);
    return *theme;
}

Theme::Theme(QObject* parent) : QObject(parent) {
    const QPalette desktop = QApplication::palette();
    desktopIsDark_ = desktop.window().color().lightness() < desktop.windowText().color().lightness();
    connect(new DesktopScheme(this), &DesktopScheme::darkChanged, this, [this](bool dark) {
        desktopIsDark_ = dark;
        apply();
    });

    QApplication::setStyle(new FlatStyle);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(9.5);
    QApplication::setFont(font);
    apply();
}

void Theme::choose(ThemeChoice choice) {
    choice_ = choice;
    apply();
}

void Theme::apply() {
    const bool dark = choice_ == ThemeChoice::Desktop ? desktopIsDark_ : choice_ == ThemeChoice::Dark;
    const Colors* wanted = dark ? &darkColors() : &lightColors();
    if (std::exchange(colors_, wanted) == wanted)
        return;
    QApplication::setPalette(colors_->palette());
    QToolTip::setPalette(colors_->palette());
    emit changed();
}

QFont fontOf(TextStyle style) {
    struct Look {
        double scale;
        QFont::Weight weight;
    };
    constexpr std::array<Look, 6> looks{{{1, QFont::Normal},
                                         {1, QFont::DemiBold},
                                         {0.88, QFont::Normal},
                                         {0.88, QFont::DemiBold},
                                         {1.15, QFont::DemiBold},
                                         {1.45, QFont::DemiBold}}};
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * looks[indexOf(style)].scale);
    font.setWeight(looks[indexOf(style)].weight);
    return font;
}

} // namespace tensai::gui
