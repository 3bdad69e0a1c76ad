# What the window and the command line both need: ":/starter/...".
add_library(tensai_content STATIC)
target_link_libraries(tensai_content PUBLIC Qt6::Core)
file(GLOB starter CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} starter/*)
qt_add_resources(tensai_content starter PREFIX / FILES ${starter})

# What only the window needs: ":/art/...", ":/style/..." and the Bootstrap icons of glyphs.txt as ":/glyphs/...".
add_library(tensai_art STATIC)
target_link_libraries(tensai_art PUBLIC Qt6::Core)
file(GLOB_RECURSE art CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/* style/*)
qt_add_resources(tensai_art art PREFIX / FILES ${art})

find_path(BOOTSTRAP_ICONS_DIR calculator.svg PATHS /usr/share /usr/local/share
          PATH_SUFFIXES bootstrap-icons/svg REQUIRED)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS glyphs.txt)
file(STRINGS glyphs.txt glyphs)
list(REMOVE_DUPLICATES glyphs)
list(TRANSFORM glyphs REPLACE ".+" "${BOOTSTRAP_ICONS_DIR}/\\0.svg")
qt_add_resources(tensai_art glyphs PREFIX /glyphs BASE ${BOOTSTRAP_ICONS_DIR} FILES ${glyphs})
