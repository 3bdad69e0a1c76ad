#pragma once

#include "app/core/library_queue.h"
#include "app/gui/widgets/label.h"

namespace tensai::gui {

/// The status bar's word on whether everything shown is on the disk.
class SaveIndicator : public Label {
    Q_OBJECT

public:
    explicit SaveIndicator(const LibraryQueue& queue);

private:
    void showState();

    const LibraryQueue& queue_;
};

} // namespace tensai::gui
