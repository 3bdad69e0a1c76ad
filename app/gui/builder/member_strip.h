#pragma once

#include "model/pack.h"

#include <QWidget>

namespace tensai::gui {

class MemberTile;

/// Moves one item to another place, and closes up the rest.
template <class Item>
void moveWithin(std::vector<Item>& items, Place from, Place to) {
    const Item item = items[from];
    items.erase(items.begin() + from);
    items.insert(items.begin() + to, item);
}

/// Six places side by side. The first empty one offers to add a member.
class MemberStrip : public QWidget {
    Q_OBJECT

public:
    enum class Form : std::uint8_t {
        Full,    ///< With names. Members are reordered by dragging, or with Ctrl and an arrow.
        Compact, ///< Emblems only: at least 190 by 40 pixels.
    };

    /// The places are buttons named `namePrefix` and "Member1" to "Member6".
    MemberStrip(Form form, const QString& namePrefix);

    /// `current` may be the first empty place. `health` is empty, or each member's share of its HP.
    void setMembers(const PackPtr& pack, const std::vector<Member>& members, Place current,
                    const std::vector<double>& health = {});

    /// Marks the members that have something to put right.
    void flag(const std::vector<Place>& places);

    QWidget& tileAt(Place place) const;

signals:
    /// A member, or the first empty place.
    void chosen(tensai::Place place);
    void moved(tensai::Place from, tensai::Place to);
    /// By the Delete key or the member's menu.
    void removalAsked(tensai::Place place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(Place place, const QKeyEvent& key);
    bool takeMouse(Place place, const QMouseEvent& mouse);
    void showMenu(Place place, QPoint globalPosition);
    void showOrder(Place from, Place to);

    Form form_;
    std::array<MemberTile*, teamSize> tiles_{};
    PackPtr pack_;
    std::vector<Member> members_;
    std::vector<double> health_;
    std::vector<Place> flagged_;
    Place current_ = 0;
    QPoint pressedAt_;
    std::optional<Place> dropPlace_; ///< While a member is being dragged.
};

} // namespace tensai::gui
