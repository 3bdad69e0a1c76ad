#include "app/gui/shell/manual_window.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/errand.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QImageReader>
#include <QListWidget>
#include <QRegularExpression>
#include <QResource>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace tensai::gui {
namespace {

QUrl manualUrl(const QString& file) {
    return {"qrc:/manual/" + file};
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(colors().border);
    format.setCellPadding(tightGap + 1);
    format.setBottomMargin(gap);
    table.setFormat(format);
}

void styleBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(colors().window);
        format.setNonBreakableLines(false);
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(format.headingLevel() > 1 ? 2 * gap : gap);
        format.setBottomMargin(gap);
    }
    cursor.setBlockFormat(format);
}

/// Qt's Markdown comes without room or rules, and with pictures at their full size.
class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        const QString path = ':' + source().resolved(name).path();
        const qreal scale = devicePixelRatioF();
        const QSize size = QImageReader(path).size().scaled(
            qRound((viewport()->width() - 6 * wideGap) * scale), QWIDGETSIZE_MAX, Qt::KeepAspectRatio);
        Errand::run(this, {}, [=, this] {
            QImage picture = QImage(path).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            picture.setDevicePixelRatio(scale);
            return [=, this] {
                document()->addResource(type, name, picture);
                viewport()->update();
            };
        });
        // Holds its place while it is decoded.
        QImage blank(size, QImage::Format_Alpha8);
        blank.fill(0);
        blank.setDevicePixelRatio(scale);
        return blank;
    }

    void restyle() {
        QTextCursor edit(document());
        edit.beginEditBlock();
        document()->setDocumentMargin(2 * wideGap);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame))
                styleTable(*table);
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            styleBlock(block);
        edit.endEditBlock();
    }

protected:
    // With the layout off meanwhile, the restyled page is laid out once, and bit by bit from the event loop.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        document()->setLayoutEnabled(false);
        QTextBrowser::doSetSource(name, type);
        document()->setLayoutEnabled(true);
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), contents_(named(new QListWidget, "manualContents", Tr::tr("Contents"))) {
    setWindowTitle(Tr::tr("Tensai Lab manual"));
    auto* browser = named(new ManualBrowser, "manualPage", Tr::tr("Page"));
    page_ = browser;
    contents_->setFixedWidth(230);
    contents_->setSpacing(2);
    setLayout(row({contents_, {page_, 1}}));
    setContentsMargins(gap, gap, gap, gap);
    resize(1040, 680);
    listContents();

    connect(contents_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { page_->setSource(item->data(Qt::UserRole).toUrl()); });
    connect(page_, &QTextBrowser::sourceChanged, this, [this, browser](const QUrl& link) {
        browser->restyle();
        const QSignalBlocker silence(contents_);
        for (int row = 0; row < contents_->count(); ++row) {
            if (contents_->item(row)->data(Qt::UserRole).toUrl().fileName() == link.fileName())
                contents_->setCurrentRow(row);
        }
    });
    connect(&Theme::instance(), &Theme::changed, page_, &QTextBrowser::reload);
}

void ManualWindow::showTopic(const QString& topic) {
    show();
    raise();
    activateWindow();
    page_->setSource(manualUrl(topic + ".md"));
}

void ManualWindow::listContents() {
    static const QRegularExpression link(R"(\[([^\]]+)\]\(([\w-]+\.md)\))");
    const QString index = QString::fromUtf8(QResource(":/manual/README.md").uncompressedData());
    for (const QRegularExpressionMatch& match : link.globalMatch(index))
        (new QListWidgetItem(match.captured(1), contents_))
            ->setData(Qt::UserRole, manualUrl(match.captured(2)));
}

} // namespace tensai::gui
