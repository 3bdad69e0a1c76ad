#include "app/core/files.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/fields/field_control.h"
#include "app/gui/widgets/job.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QBuffer>
#include <QComboBox>
#include <QImageReader>

namespace tensai::gui {
namespace {

/// Sharp in the Dex, yet small enough for a pack to hold a hundred photographs.
constexpr int importedPictureSide = 224;

/// Just under what Qt refuses without saying why.
constexpr qint64 mostImportedPixels = 32'000'000;

QString pictureFromFile(const QString& path) {
    QByteArray bytes = readFile(path);
    QBuffer source(&bytes);
    QImageReader reader(&source);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); qint64{size.width()} * size.height() > mostImportedPixels)
        throw Error(path, fill(Tr::tr("It has more than the limit of %1 pixels."), mostImportedPixels));
    QImage image = reader.read();
    if (image.isNull())
        throw Error(path, fill(Tr::tr("It cannot be read as a picture: %1."), reader.errorString()));
    if (std::max(image.width(), image.height()) > importedPictureSide) {
        const QSize size = image.size().scaled(importedPictureSide, importedPictureSide, Qt::KeepAspectRatio);
        image = image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    // Only the pixels are kept, since a pack is shared and a photograph's notes may be private.
    image.convertTo(QImage::Format_ARGB32);
    QBuffer png;
    QImage(image.constBits(), image.width(), image.height(), image.format()).save(&png, "PNG");
    return pngPicturePrefix + QString::fromLatin1(png.data().toBase64());
}

class PictureControl : public FieldControl {
public:
    PictureControl(const FieldSpec& field, const QString& name) : box_(new ScrolledPast<QComboBox>) {
        constexpr int emblemSide = 22;
        box_->setIconSize({emblemSide, emblemSide});
        box_->setMaxVisibleItems(14);
        box_->addItem(Tr::tr("By its name or element"), QString());
        for (const QString& emblem : builtInEmblems())
            addPicture(emblem, emblem.first(1).toUpper() + emblem.sliced(1));
        builtIn_ = box_->count();
        QPushButton* import = button("importPicture", Tr::tr("Import…"), "image");
        import->setAccessibleName(Tr::tr("Import a picture"));
        arrange(row({{box_, 1}, import}), box_, name, labelOf(field));

        connect(box_, &QComboBox::activated, this, &FieldControl::edited);
        connect(import, &QPushButton::clicked, this, [this] {
            askFileToOpen(this, Tr::tr("Import a picture"),
                          Tr::tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.svg);;All files (*)"),
                          [this](const QString& path) { load(path); });
        });
        connect(&loading_, &Job::failed, this, [this](const QString& message) {
            showError(this, Tr::tr("The picture was not imported."), message);
        });
    }

    QVariant value() const override { return box_->currentData(); }

    void setValue(const QVariant& value) override {
        loading_.cancel();
        box_->removeItem(builtIn_);
        const QString picture = value.toString();
        if (box_->findData(picture) < 0)
            addPicture(picture, picture.startsWith(pngPicturePrefix) ? Tr::tr("Imported picture") : picture);
        box_->setCurrentIndex(box_->findData(picture));
    }

private:
    void addPicture(const QString& picture, const QString& label) {
        Creature bearer;
        bearer.picture = picture;
        box_->addItem(iconOf(bearer), label, picture);
    }

    void load(const QString& path) {
        loading_.start([this, path](const Job::Run& run) {
            run.post([this, picture = pictureFromFile(path)] {
                setValue(picture);
                emit edited();
            });
        });
    }

    QComboBox* box_;
    int builtIn_ = 0;
    Job loading_;
};

} // namespace

FieldControl* makePictureControl(const FieldSpec& field, const QString& name) {
    return new PictureControl(field, name);
}

} // namespace tensai::gui
