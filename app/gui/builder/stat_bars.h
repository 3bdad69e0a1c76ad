#pragma once

#include "calc/analysis/choices.h"

#include <QWidget>

namespace tensai::gui {

/// A member's six stats, with what its sign, passive and trinket add to or take from each.
class StatBars : public QWidget {
    Q_OBJECT

public:
    explicit StatBars(bool compact);

    void setDraft(const Draft& draft);

    /// Shows beside each stat what this member would have instead.
    void preview(const std::optional<Member>& member);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect rectOf(Stat stat) const;
    void paintStat(QPainter& painter, Stat stat) const;
    QString sourcesOf(Stat stat) const;

    bool compact_;
    PackPtr pack_;
    Stats highest_; ///< What a full bar stands for.
    Stats base_;
    Stats withSign_;
    Stats final_;
    Stats previewed_;
};

} // namespace tensai::gui
