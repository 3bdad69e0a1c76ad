#pragma once

#include <QAbstractButton>

#include <optional>

namespace tensai::gui {

/// One place of a `MemberStrip`.
class MemberTile : public QAbstractButton {
    Q_OBJECT

public:
    /// Without an emblem it is an empty place, which offers to add a member if it is enabled.
    struct Look {
        QIcon emblem;
        QString name;
        std::optional<double> health;
        bool isCurrent = false;
        bool isFlagged = false;
    };

    explicit MemberTile(bool compact);

    void setLook(const Look& look);

    QSize sizeHint() const override { return minimumSize(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool compact_;
    Look look_;
};

} // namespace tensai::gui
