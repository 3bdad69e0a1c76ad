#pragma once

#include "app/gui/documents/calculation_document.h"

#include <QStackedWidget>

namespace tensai::gui {

class Label;

/// A tab under the grid. It works nothing out until it is on screen.
class DetailView : public QStackedWidget {
    Q_OBJECT

protected:
    explicit DetailView(CalculationDocument& document);

    void setContent(QLayout* content);

    /// What it shows is out of date, whether or not a refresh follows.
    virtual void forget() {}

    /// Shows the document's chosen cell. The battle is not over.
    virtual void refresh() = 0;

    /// Whether it has anything to show while a fallen creature is being replaced.
    virtual bool showsReplacementSteps() const { return false; }

    /// For `refresh` to say why there is nothing to show.
    void showMessage(const QString& message);

    /// Refreshes now, or when next shown.
    void invalidate();

    CalculationDocument& document() const { return document_; }
    const Scene& scene() const { return *document_.scene(); }

    void showEvent(QShowEvent* event) override;

private:
    CalculationDocument& document_;
    Label* message_;
    bool stale_ = true;
};

} // namespace tensai::gui
