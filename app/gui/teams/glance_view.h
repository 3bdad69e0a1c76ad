#pragma once

#include "app/gui/teams/glance_sheet.h"
#include "app/gui/widgets/height_cache.h"
#include "calc/analysis/glance.h"

namespace tensai::gui {

/// The team at a glance: both wheels, the essence bars and the speed order. A figure's tooltip names the
/// members that it counts.
class GlanceView : public QWidget {
    Q_OBJECT

public:
    GlanceView();

    void setTeam(const PackPtr& pack, const std::vector<Member>& members);

    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut(GlanceSheet& sheet) const;
    void layOutElements(GlanceSheet& sheet) const;
    void layOutActions(GlanceSheet& sheet) const;
    void layOutEssences(GlanceSheet& sheet) const;
    void layOutSpeeds(GlanceSheet& sheet) const;
    QString namesOf(const PlaceList& places) const;

    PackPtr pack_;
    std::vector<Member> members_;
    Glance glance_;
    mutable HeightCache heights_;
};

} // namespace tensai::gui
