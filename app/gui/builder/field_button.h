#pragma once

#include "calc/analysis/choices.h"

#include <QAbstractButton>

namespace tensai::gui {

/// One field of a member, showing what it holds. Given the height, it also says what that does.
class FieldButton : public QAbstractButton {
    Q_OBJECT

public:
    /// `draft` must outlive it.
    FieldButton(const Draft& draft, BuildField field, bool compact);

    /// After the draft has changed.
    void refresh();
    void setMarked(bool marked);

    QSize sizeHint() const override { return minimumSize(); }

signals:
    void chosen(const QString& typed);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintCreature(QPainter& painter, const Creature& creature) const;
    void paintEntry(QPainter& painter, const Choice& choice) const;
    int paintSummary(QPainter& painter, const QRect& line, const Choice& choice) const;
    int paintBadges(QPainter& painter, const QRect& line, const Technique& technique) const;

    const Draft& draft_;
    BuildField field_;
    bool compact_;
    bool marked_ = false;
};

} // namespace tensai::gui
