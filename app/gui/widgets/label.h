#pragma once

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/height_cache.h"

#include <QLabel>

#include <tuple>

namespace tensai::gui {

/// A label whose text is never taken for markup, in a style and tone that follow the theme.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, TextStyle style = TextStyle::Body, Tone tone = Tone::Plain);

    void setTone(Tone tone);

    /// Lets a layout make it narrower than its text, which then ends in an ellipsis.
    Label* elided();
    Label* wrapped();

    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TextStyle style_;
    Tone tone_;
    bool elided_ = false;

    /// The text, font, margins and least size for which `heights_` holds.
    mutable std::tuple<QString, QFont, QMargins, QSize> measured_;
    mutable HeightCache heights_;
};

/// A muted heading above a group of controls.
Label* caption(const QString& text);

/// Plain text made safe for a tooltip, which would otherwise guess at markup. It wraps, and keeps line
/// breaks.
QString plainTooltip(const QString& text);

/// Plain text made safe for a button, tab or menu item, where "&" marks a shortcut.
QString plainButtonText(QString text);

} // namespace tensai::gui
