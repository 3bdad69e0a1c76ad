add_library(tensai_model STATIC)
tensai_add_folders(tensai_model .)
target_link_libraries(tensai_model PUBLIC Qt6::Core nlohmann_json::nlohmann_json PRIVATE ${CSV_LIBRARY})
target_precompile_headers(tensai_model PRIVATE ${TENSAI_CORE_HEADERS} <nlohmann/json.hpp>)
