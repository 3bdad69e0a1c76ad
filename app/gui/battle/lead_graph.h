#pragma once

#include "model/vocabulary.h"

#include <QWidget>

namespace tensai::gui {

/// Who was ahead at each moment of a battle. A click or the arrow keys pick a moment.
class LeadGraph : public QWidget {
    Q_OBJECT

public:
    /// Whose lead is drawn upwards, and whose downwards.
    LeadGraph(QString upper, QString lower);

    /// `values` are from -1 to 1, upwards, and may be fewer than `moments` while they are worked out.
    void setValues(std::vector<double> values, std::size_t moments);
    const std::vector<double>& values() const { return values_; }

    void setCurrent(std::size_t moment);

signals:
    void picked(int moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    QString currentText() const;

    QString upper_;
    QString lower_;
    std::vector<double> values_;
    std::size_t last_ = 1;
    std::size_t current_ = 0;
};

} // namespace tensai::gui
