add_library(tensai_calc STATIC)
tensai_add_folders(tensai_calc .)
target_link_libraries(tensai_calc PUBLIC tensai_model Threads::Threads)
target_precompile_headers(tensai_calc PRIVATE ${TENSAI_CORE_HEADERS})
# Counting bits is one instruction on every x86-64 processor since 2008, but compilers do not assume it.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mpopcnt TENSAI_HAS_POPCNT)
target_compile_options(tensai_calc PRIVATE $<$<BOOL:${TENSAI_HAS_POPCNT}>:-mpopcnt>)
# Unoptimised searches are too slow to work with.
target_compile_options(tensai_calc PRIVATE $<$<CONFIG:Debug>:-O1>)
