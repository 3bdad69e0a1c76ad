#pragma once

#include "app/gui/widgets/prose.h"

#include <QAbstractButton>

namespace tensai::gui {

/// A large button that says what it does.
class TileButton : public QAbstractButton {
    Q_OBJECT

public:
    struct Figure {
        QIcon icon;
        QString text;
        Tone tone{};
    };

    struct Look {
        QString title;
        std::vector<Paragraph> lines;
        QIcon emblem;                ///< Large, to the left of the text.
        std::vector<QIcon> badges;   ///< Small, after the title.
        std::vector<Figure> figures; ///< Along the bottom.
        QString figuresTitle;        ///< Only where there is room.
        QString tooltip;
    };

    TileButton(const QString& objectName, const Look& look);

    void setLook(const Look& look);
    void setEmblemSize(int side) { emblemSide_ = side; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintFigures(QPainter& painter, const QRect& room) const;

    Look look_;
    int emblemSide_ = 96;
};

} // namespace tensai::gui
