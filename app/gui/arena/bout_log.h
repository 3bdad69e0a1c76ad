#pragma once

#include "app/gui/arena/playback.h"
#include "app/gui/widgets/log_view.h"

namespace tensai::gui {

/// The bout's events so far, by turn or by second.
class BoutLog : public LogView {
    Q_OBJECT

public:
    explicit BoutLog(const Playback& playback);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    const Playback& playback_;
    std::vector<arena::Event> shown_;
    std::vector<std::size_t> firstEvents_; ///< Of each section but the verdict.
};

} // namespace tensai::gui
