cmake_minimum_required(VERSION 3.25)
project(TensaiLab VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(TENSAI_BENCHMARKS "Build the benchmarks" OFF)
option(TENSAI_FUZZERS "Build the fuzzers and count the lines that run; needs Clang" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets Svg OPTIONAL_COMPONENTS DBus)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2 REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_FOREACH)
# Designated initialisers leave out fields on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)
# GCC 12 takes the unused value of an empty std::optional for an uninitialised one.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

set(TENSAI_CORE_HEADERS <QtCore> <algorithm> <array> <functional> <map> <memory> <optional> <span> <variant> <vector>)

# Adds every source file in and below the given folders to a target. A unity build compiles each folder as one
# unit, which takes a fraction of the time.
function(tensai_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH unit)
            file(RELATIVE_PATH unit ${PROJECT_SOURCE_DIR} ${unit})
            string(MAKE_C_IDENTIFIER ${unit} unit)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
        endforeach()
    endforeach()
endfunction()

add_subdirectory(model)
add_subdirectory(calc)
add_subdirectory(db)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(resources/package)

if(TENSAI_FUZZERS)
    foreach(layer IN ITEMS tensai_model tensai_calc tensai_db)
        target_compile_options(${layer} PRIVATE -O1 -fprofile-instr-generate -fcoverage-mapping)
        target_link_options(${layer} INTERFACE -fprofile-instr-generate)
    endforeach()
    # What -fsanitize=fuzzer-no-link adds, less its tracing of comparisons. That takes two fifths of the time, and
    # misses the comparisons of words, which Qt makes.
    target_compile_options(tensai_model PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    target_compile_options(tensai_calc PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
