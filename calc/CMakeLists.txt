add_library(tensai_calc STATIC)
tensai_add_folders(tensai_calc .)
target_link_libraries(tensai_calc PUBLIC tensai_model Threads::Threads)
target_precompile_headers(tensai_calc PRIVATE ${TENSAI_CORE_HEADERS})
# Unoptimised searches are too slow to work with.
target_compile_options(tensai_calc PRIVATE $<$<CONFIG:Debug>:-O1>)
