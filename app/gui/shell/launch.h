#pragma once

#include "model/pack.h"

namespace tensai::gui {

/// Runs the window on a library until it is closed, and returns the exit code. A damaged library is set aside
/// for the latest backup if the user agrees; other failures to start are thrown.
int launch(const QString& libraryPath, const PackPtr& sessionPack);

} // namespace tensai::gui
