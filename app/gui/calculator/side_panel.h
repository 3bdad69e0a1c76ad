#pragma once

#include "app/gui/documents/calculation_document.h"
#include "app/gui/shell/page.h"
#include "app/gui/widgets/card.h"
#include "calc/analysis/choices.h"

class QPushButton;

namespace tensai::gui {

class Gauge;
class Label;
class MemberEditor;
class MemberStrip;

/// One side of the calculation: its team, and its active creature's build and condition. The names of its
/// controls begin with "my" or "their".
class SidePanel : public Card {
    Q_OBJECT

public:
    SidePanel(const Context& context, CalculationDocument& document, Side side);

    /// With a column to itself it always shows the whole build; otherwise only when asked.
    void setRoomy(bool roomy);

    void refresh();

signals:
    void unfolded();

private:
    QLayout* makeHeading();
    QLayout* makeBuild();
    QLayout* makeCondition();
    void choosePlace(Place place);
    void pick(QWidget& anchor, const Draft& draft, BuildField field, const QString& typed = {});
    void showFolding();
    void showBuild(const Party& party);
    void showCondition(const Party& party);

    Context context_;
    CalculationDocument& document_;
    Side side_;
    QString prefix_;
    Draft draft_;
    bool roomy_ = false;
    QPushButton* team_ = nullptr;
    MemberStrip* strip_ = nullptr;
    QWidget* essentials_ = nullptr; ///< The parts of a build that the grid does not show.
    MemberEditor* editor_ = nullptr;
    QPushButton* unfold_ = nullptr;
    Gauge* hp_ = nullptr;
    EnumMap<Essence, Gauge*> bars_;
    QPushButton* conditions_ = nullptr;
    Label* summary_ = nullptr;
};

} // namespace tensai::gui
