#pragma once

#include "app/gui/theme/colors.h"

#include <QIcon>
#include <QWidget>

// The small painted things that an entry's page is made of.
namespace tensai::gui {

/// A word on a pill, with or without an icon.
QWidget* chip(const QIcon& icon, const QString& text, Tone tone = Tone::Plain);

/// A large figure above what it means.
QWidget* figureTile(const QString& figure, const QString& meaning, const QIcon& icon = {},
                    Tone tone = Tone::Plain);

/// A horizontal bar from `from` to `to`, which are shares of its length.
QWidget* spanBar(double from, double to, Tone tone);

/// An entry's picture, drawn large.
class Portrait : public QWidget {
    Q_OBJECT

public:
    explicit Portrait(int side) { setFixedSize(side, side); }

    /// One that is `small` stands on a disc.
    void setPicture(const QIcon& picture, bool small);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon picture_;
    bool small_ = false;
};

} // namespace tensai::gui
