add_executable(fuzz)
tensai_add_folders(fuzz .)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# Linked only, since the tests' helpers would otherwise pass on their -O0.
target_link_libraries(fuzz PRIVATE tensai_calc $<LINK_ONLY:tests_support>)
target_compile_options(fuzz PRIVATE -O1)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
target_precompile_headers(fuzz PRIVATE ${TENSAI_CORE_HEADERS} <nlohmann/json.hpp>)
