#pragma once

#include "calc/battle/view.h"

#include <QIcon>
#include <QVariantAnimation>
#include <QWidget>

namespace tensai::gui {

/// A creature's emblem, as large as there is room for, between its statuses and stages.
class FighterPortrait : public QWidget {
    Q_OBJECT

public:
    FighterPortrait();

    /// Null before the leads are out. `hpChange` is what the last round did to it.
    void showMember(const Pack& pack, const SeenMember* seen, int hpChange);

    /// Shakes it if it has lost HP, and lets the figure rise.
    void react();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Mark {
        QIcon icon;
        QString text;
        QString meaning;
    };

    static std::vector<Mark> marksOf(const Pack& pack, const SeenMember& seen);
    void paintMarks(QPainter& painter) const;
    void paintHpChange(QPainter& painter, const QRect& emblem, double progress) const;

    QIcon emblem_;
    QColor glow_;
    bool faded_ = false;
    int hpChange_ = 0;
    std::vector<Mark> marks_;
    QVariantAnimation reaction_;
};

} // namespace tensai::gui
