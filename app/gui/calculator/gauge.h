#pragma once

#include "model/vocabulary.h"

#include <QWidget>

#include <optional>

class QSlider;
class QSpinBox;

namespace tensai::gui {

class Label;

/// An amount from nothing to full: a title, a bar to drag, and a number to type.
class Gauge : public QWidget {
    Q_OBJECT

public:
    /// The number is named `name`, and the bar that and "Bar". The bar takes an essence's colour if given.
    Gauge(const QString& name, int titleWidth, std::optional<Essence> essence = {});

    void setTitle(const QString& title, const QString& accessibleName);

    /// Does not signal.
    void setAmount(int amount, int full);

signals:
    void edited(int amount);

private:
    Label* title_;
    QSlider* bar_;
    QSpinBox* number_;
};

} // namespace tensai::gui
