#include "app/core/thread_priority.h"

#ifdef __linux__
#include <unistd.h>
#endif

namespace tensai {

// On Linux, QThread offers only the idle priority, under which work would stall beside any busy program.
void lowerThreadPriority() {
#ifdef __linux__
    constexpr int niceness = 10;
    [[maybe_unused]] const int now = nice(niceness);
#endif
}

} // namespace tensai
