#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace tensai::gui {

/// A bar under its title and figures, such as HP. It glides to each new value, and shows what was lost as a
/// trail. Screen readers get the new value at once.
class GlidingBar : public QWidget {
    Q_OBJECT

public:
    /// `fill` is asked as it paints, with the share from 0 to 1 that is shown.
    GlidingBar(const QString& title, int thickness, std::function<QColor(double share)> fill);

    void jumpTo(int value, int maximum);
    void glideTo(int value, int maximum);

    int value() const { return value_; }
    int maximum() const { return maximum_; }

    /// On its way to `value`.
    double shownValue() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int thickness_;
    std::function<QColor(double)> fill_;
    double from_ = 0;
    int value_ = 0;
    int maximum_ = 1;
    QVariantAnimation glide_;
};

/// Green, then amber, then red as the share falls.
QColor healthColor(double share);

} // namespace tensai::gui
