add_library(bench_support STATIC)
tensai_add_folders(bench_support support)
# Linked only, since the tests' helpers would otherwise pass on their -O0.
target_link_libraries(bench_support PUBLIC tensai_calc $<LINK_ONLY:tests_support>)
target_precompile_headers(bench_support PRIVATE ${TENSAI_CORE_HEADERS})

add_custom_target(benchmarks)
add_dependencies(benchmarks tensai tensai-cli)

# Each NAME_bench.cpp in a folder is a program, and the group NAME of the table that `run` prints.
function(tensai_add_benchmarks folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_bench.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM program)
        add_executable(${program} ${source})
        set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${program} PRIVATE bench_support ${ARGN})
        add_dependencies(benchmarks ${program})
    endforeach()
endfunction()

tensai_add_benchmarks(. glpk)
add_library(bench_window STATIC ../app/gui/support/window_driver.cpp)
tensai_add_folders(bench_window app/support)
target_link_libraries(bench_window PUBLIC tensai_gui bench_support Qt6::Test)
tensai_add_benchmarks(app bench_window)
add_dependencies(commands_bench tensai-cli)

add_executable(empty_window probes/empty_window.cpp)
set_target_properties(empty_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
add_library(first_paint MODULE probes/first_paint.cpp)
target_link_libraries(first_paint PRIVATE Qt6::Core)
add_dependencies(window_start_bench empty_window first_paint)
