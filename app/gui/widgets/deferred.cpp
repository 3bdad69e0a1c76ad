#include "app/gui/widgets/deferred.h"

#include "app/gui/widgets/layouts.h"

#include <QWidget>

namespace tensai::gui {
namespace {

class DeferredView : public QWidget {
public:
    explicit DeferredView(std::function<QWidget*()> make) : make_(std::move(make)) {}

    void setVisible(bool visible) override {
        if (visible && layout() == nullptr)
            setLayout(column({make_()}));
        QWidget::setVisible(visible);
    }

private:
    std::function<QWidget*()> make_;
};

} // namespace

QWidget* deferred(std::function<QWidget*()> make) {
    return new DeferredView(std::move(make));
}

} // namespace tensai::gui
