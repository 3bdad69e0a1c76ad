#pragma once

#include "app/gui/widgets/job.h"
#include "calc/arena/batch.h"

#include <QWidget>

class QComboBox;

namespace tensai::gui {

class IntervalBar;
class Label;

/// One matchup's win rate and length under each system. It works only while it is shown, and its figures
/// sharpen as the battles come in.
class SystemComparison : public QWidget {
    Q_OBJECT

public:
    SystemComparison();

    void compare(const arena::Matchup& matchup, std::uint64_t seed);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        QWidget* card;
        IntervalBar* bar;
        Label* winRate;
        Label* length;
        Label* remark;
    };

    Row& rowOf(std::optional<arena::System> system) { return rows_[system ? indexOf(*system) + 1 : 0]; }
    QWidget* makeRow(std::optional<arena::System> system);
    void start();
    void showSample(std::optional<arena::System> system, const arena::Sample& sample);

    std::optional<arena::Matchup> matchup_;
    std::uint64_t seed_ = 0;
    bool finished_ = false;
    std::array<Row, enumSize<arena::System> + 1> rows_{};
    QComboBox* battles_;
    QComboBox* players_;
    Label* progress_;
    Job job_;
};

} // namespace tensai::gui
