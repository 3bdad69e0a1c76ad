#pragma once

#include "app/gui/builder/choice_model.h"

#include <QWidget>

class QLineEdit;

namespace tensai::gui {

class ChoiceTable;
class Prose;
class ScoreColumn;
struct Opposition;

/// Chooses what one field holds: a search box, a sortable table, and all about the highlighted row.
class Picker : public QWidget {
    Q_OBJECT

public:
    Picker();

    void setField(const Draft& draft, BuildField field);
    BuildField field() const { return model_.field(); }

    /// Whom the score column measures the choices against.
    void setOpposition(std::function<Opposition()> opposition);

    /// Takes the keyboard, as if this had been typed.
    void startSearch(const QString& typed = {});

signals:
    /// The whole member as it is after the choice.
    void picked(const tensai::Member& member);

    /// What the member would be with the highlighted row.
    void highlighted(const std::optional<tensai::Member>& member);

protected:
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showHeading();
    void highlightLikeliest();
    void describeRow(int row);

    ChoiceModel model_;
    Prose* heading_;
    QLineEdit* search_;
    ChoiceTable* table_;
    ScoreColumn* scores_;
    Prose* details_;
    QWidget* detailsArea_;
};

} // namespace tensai::gui
