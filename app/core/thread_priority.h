#pragma once

namespace tensai {

/// Makes this thread, and those that it starts, give way to the window's. Only on Linux.
void lowerThreadPriority();

} // namespace tensai
