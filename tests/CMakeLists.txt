find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(tests_support STATIC)
tensai_add_folders(tests_support support)
target_link_libraries(tests_support PUBLIC tensai_model Qt6::Test)
target_precompile_headers(tests_support PRIVATE ${TENSAI_CORE_HEADERS} <QTest>)
# Test code gains nothing from optimisation and compiles several times faster without.
# The helpers are the exception: the benchmarks link them, and would run their unoptimised copies of templates.
target_compile_options(tests_support INTERFACE -O0 PRIVATE -O1)

# One program for a folder, and one CTest test for each `*_test.cpp` in it.
function(tensai_add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;HEADERS")
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(NOT suites)
        return()
    endif()
    cmake_path(GET folder FILENAME layer)
    set(program tests_${layer})
    add_executable(${program} main.cpp)
    tensai_add_folders(${program} ${folder})
    set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE tests_support ${arg_LIBRARIES})
    target_precompile_headers(${program} PRIVATE ${TENSAI_CORE_HEADERS} <QTest> <nlohmann/json.hpp> ${arg_HEADERS})
    foreach(file IN LISTS suites)
        cmake_path(GET file STEM suite)
        add_test(NAME ${layer}.${suite} COMMAND ${program} ${suite})
        set_tests_properties(${layer}.${suite} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

set_source_files_properties(support/fixtures.cpp PROPERTIES COMPILE_DEFINITIONS
    "TENSAI_TEST_DATA=\"${CMAKE_CURRENT_SOURCE_DIR}/data\";TENSAI_PROGRAMS=\"${PROJECT_BINARY_DIR}/bin\"")

tensai_add_tests(model)
tensai_add_tests(calc LIBRARIES tensai_calc glpk)
tensai_add_tests(db LIBRARIES tensai_core) # The kill test saves as the window does.
tensai_add_tests(app/core LIBRARIES tensai_core)
tensai_add_tests(app/cli LIBRARIES tensai_core)
if(TARGET tests_cli)
    add_dependencies(tests_cli tensai-cli)
endif()
tensai_add_tests(app/gui LIBRARIES tensai_gui HEADERS <QtWidgets>)
add_dependencies(tests_gui tensai-cli)

if(TENSAI_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(TENSAI_FUZZERS)
    add_subdirectory(fuzz)
endif()
