#pragma once

#include "app/gui/widgets/prose.h"

#include <QIcon>

namespace tensai::gui {

/// Lays out the glance from top to bottom. One pass serves to measure it, paint it and find its tooltips.
class GlanceSheet {
public:
    /// A figure in a table, and the sentence that says who is counted.
    struct Tally {
        qsizetype count = 0;
        QString who;
        Tone tone = Tone::Plain; ///< Any other makes it stand out.
    };

    /// Without a painter it only measures.
    GlanceSheet(int width, QPainter* painter) : width_(width), painter_(painter) {}

    void heading(const QString& title, const QString& meaning, const QStringList& columns = {});
    void tallies(const QIcon& icon, const QString& label, const std::array<Tally, 3>& row);
    void bar(const QIcon& icon, const QString& label, double share, const QColor& color,
             const QString& figure);
    /// One of six side by side. Place 0 starts the row.
    void emblem(int place, const QIcon& icon, const QString& figure, const QString& name);
    void sentence(const QString& text, Tone tone = Tone::Muted);

    int height() const { return bottom_; }
    QString tipAt(QPoint point) const;

    /// The findings in words, for screen readers.
    const QStringList& spoken() const { return spoken_; }

private:
    QRect takeLine();
    QRect cellOf(const QRect& line, int column) const;
    void paintLabel(const QRect& line, const QIcon& icon, const QString& label) const;

    int width_;
    QPainter* painter_;
    int bottom_ = 0;
    std::vector<std::pair<QRect, QString>> tips_;
    QStringList spoken_;
};

} // namespace tensai::gui
