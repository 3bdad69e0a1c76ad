#include "app/gui/theme/icons.h"

#include "app/gui/theme/theme.h"
#include "model/terms.h"

#include <QDir>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tensai::gui {
namespace {

/// Draws an SVG resource or an embedded PNG when first asked, without loading Qt's icon plugins.
class PictureEngine : public QIconEngine {
public:
    PictureEngine(QString source, std::optional<Tone> tone)
        : source_(std::move(source)), sourceHash_(qHash(source_)), tone_(tone) {}

    QIconEngine* clone() const override { return new PictureEngine(source_, tone_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(size.width(), size.height());
        const bool onAccent = mode == QIcon::Selected && state == QIcon::On;
        QColor ink;
        if (tone_)
            ink = onAccent ? colors().onAccent : colors().of(*tone_);
        const bool faded = mode == QIcon::Disabled;
        const QString key =
            QString::asprintf("picture %zx %d %x %d", sourceHash_, side, ink.rgba(), int{faded});
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            picture = render(side, ink, faded);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QPixmap render(int side, const QColor& ink, bool faded) const {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        if (source_.startsWith(pngPicturePrefix)) {
            const QByteArray png = QByteArray::fromBase64(source_.sliced(pngPicturePrefix.size()).toLatin1());
            const QImage image = QImage::fromData(png, "PNG")
                                     .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            painter.drawImage((side - image.width()) / 2, (side - image.height()) / 2, image);
        } else {
            QSvgRenderer(source_).render(&painter);
        }
        if (ink.isValid()) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), ink);
        }
        if (faded) {
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(picture.rect(), QColor(0, 0, 0, 90));
        }
        return picture;
    }

    QString source_;
    std::size_t sourceHash_;
    std::optional<Tone> tone_;
};

template <class Enum>
QIcon termIcon(const char* folder, Enum value) {
    return artIcon(folder + keyOf(value).toLower());
}

} // namespace

QIcon artIcon(const QString& name) {
    return QIcon(new PictureEngine(":/art/" + name + ".svg", std::nullopt));
}

QIcon glyph(const QString& name, Tone tone) {
    return QIcon(new PictureEngine(":/glyphs/" + name + ".svg", tone));
}

QIcon iconOf(std::optional<Element> element) {
    return element ? termIcon("elements/", *element) : artIcon("elements/none");
}

QIcon iconOf(std::optional<Action> action) {
    return action ? termIcon("actions/", *action) : artIcon("actions/support");
}

QIcon iconOf(Essence essence) {
    return termIcon("essences/", essence);
}

QIcon iconOf(Status status) {
    return termIcon("statuses/", status);
}

QIcon iconOf(const Creature& creature) {
    if (creature.picture.startsWith(pngPicturePrefix))
        return QIcon(new PictureEngine(creature.picture, std::nullopt));
    const QString emblem = (creature.picture.isEmpty() ? creature.name : creature.picture).toLower();
    if (builtInEmblems().contains(emblem))
        return artIcon("creatures/" + emblem);
    return creature.element ? iconOf(creature.element) : artIcon("creatures/unknown");
}

QStringList builtInEmblems() {
    static const QStringList names = QDir(":/art/creatures").entryList().replaceInStrings(".svg", "");
    return names;
}

} // namespace tensai::gui
