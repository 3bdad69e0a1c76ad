# The time here goes to Qt and to calc, so optimising harder would only slow the build.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_library(tensai_core STATIC)
tensai_add_folders(tensai_core core)
set_target_properties(tensai_core PROPERTIES AUTOMOC ON)
target_link_libraries(tensai_core PUBLIC tensai_calc tensai_db)
target_precompile_headers(tensai_core PRIVATE ${TENSAI_CORE_HEADERS})

add_executable(tensai-cli)
tensai_add_folders(tensai-cli cli)
target_link_libraries(tensai-cli PRIVATE tensai_core CLI11::CLI11)
target_precompile_headers(tensai-cli PRIVATE ${TENSAI_CORE_HEADERS} <CLI/CLI.hpp> <nlohmann/json.hpp>)

add_library(tensai_gui STATIC)
tensai_add_folders(tensai_gui gui)
set_target_properties(tensai_gui PROPERTIES AUTOMOC ON)
target_link_libraries(tensai_gui PUBLIC tensai_core Qt6::Widgets Qt6::Svg $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
target_precompile_headers(tensai_gui PRIVATE ${TENSAI_CORE_HEADERS} <QtWidgets>)

add_executable(tensai main.cpp)
target_link_libraries(tensai PRIVATE tensai_gui)

set_source_files_properties(main.cpp cli/main.cpp PROPERTIES COMPILE_DEFINITIONS TENSAI_VERSION="${PROJECT_VERSION}")
