#include "app/gui/matchups/speed_tab.h"

#include "app/core/stat_tables.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/layouts.h"
#include "calc/analysis/speed_tiers.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

QString speedHeadline(const Pack& pack, std::vector<Member> members) {
    std::ranges::sort(members, {}, [&](const Member& member) {
        return std::pair(-speedOf(pack, member), member.creature);
    });
    QStringList speeds;
    for (const Member& member : members)
        speeds << displayName(pack, member) + ' ' + asText(speedOf(pack, member));
    return speeds.isEmpty() ? QString() : fill(Tr::tr("Your speeds: %1."), listed(speeds));
}

void goToNextMember(DataGrid& grid) {
    const DataTableModel& rows = grid.rows();
    for (int step = 1; step <= rows.rowCount(); ++step) {
        const QModelIndex index = rows.index((grid.currentIndex().row() + step) % rows.rowCount(), 1);
        if (rows.cellAt(index).marked) {
            grid.setCurrentIndex(index);
            grid.scrollTo(index, QAbstractItemView::PositionAtCenter);
            return;
        }
    }
}

} // namespace

SpeedTab::SpeedTab(const Context& context) : AnalysisTab(context, "speed", Tr::tr("Speed tiers")) {
    QLineEdit* search = searchBox("speedSearch", Tr::tr("Search for a creature, sign or trinket"));
    search->setMinimumWidth(320);
    QPushButton* next = button("speedNextMember", Tr::tr("Go to my next member"));
    view().setExplanation(
        Tr::tr("At equal priority the faster creature moves first, and a tie is a coin toss. "
               "Your members are highlighted, and stay in view while you search."));
    setLayout(results(row({search, next, Stretch{}})));

    DataGrid& grid = view().grid();
    connect(search, &QLineEdit::textChanged, &grid.rows(), &DataTableModel::search);
    connect(next, &QPushButton::clicked, &grid, [&grid] { goToNextMember(grid); });
    connect(this, &AnalysisTab::finished, &grid, [&grid] { goToNextMember(grid); });
}

AnalysisTab::Work SpeedTab::plan() {
    return [](const Analysis& analysis) {
        const std::vector<Member>& members = analysis.subject->members;
        analysis.show({speedHeadline(analysis.pack, members), speedTable(analysis.pack, members)});
    };
}

} // namespace tensai::gui
