#pragma once

#include <QIcon>
#include <QWidget>

#include <optional>

namespace tensai::gui {

enum class Wheel : std::uint8_t { Elements, Actions };

/// One of the two wheels, with arrows from one of its members to those that it beats. Pointing at a member,
/// or the arrow keys, show another's.
class WheelView : public QWidget {
    Q_OBJECT

public:
    explicit WheelView(Wheel wheel);

    void setReversed(bool reversed);
    bool isReversed() const { return reversed_; }

    /// Shows the arrows of `attack`, and rings `target`. `Member` is `Element` or `Action`, as the wheel is.
    template <class Member>
    void mark(std::optional<Member> attack, std::optional<Member> target) {
        const auto index = [](auto member) { return member ? static_cast<int>(*member) : none; };
        markPlaces(index(attack), index(target));
    }

    /// "Fire beats Metal, Ice and Wood".
    QString caption() const;

    QSize sizeHint() const override { return {200, 200}; }
    QSize minimumSizeHint() const override { return {170, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int none = -1;

    enum class Beating : std::uint8_t { No, Beats, Overwhelms };

    void markPlaces(int attack, int target);
    void pointAt(int place);
    int memberCount() const;
    int shown() const;
    Beating beating(int attack, int target) const;
    QString labelAt(int place) const;
    QIcon iconAt(int place) const;
    QPointF centreOf(int place) const;
    qreal nodeRadius() const;
    void paintArrow(QPainter& painter, int from, int to, const QPen& pen) const;

    Wheel wheel_;
    bool reversed_ = false;
    int attack_ = none;
    int target_ = none;
    int pointed_ = none;
};

} // namespace tensai::gui
