# What the window and the command line both need: ":/starter/...".
file(GLOB starter CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} starter/*)
qt_add_resources(tensai_model starter PREFIX / FILES ${starter})

# The arena's stages: ":/stages/...".
file(GLOB stages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} stages/*.json)
qt_add_resources(tensai_calc stages PREFIX / FILES ${stages})

# What only the window needs: ":/art/...", ":/manual/..." and the Bootstrap icons of glyphs.txt as ":/glyphs/...".
file(GLOB_RECURSE art CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/* manual/*)
qt_add_resources(tensai_gui art PREFIX / FILES ${art})

find_path(BOOTSTRAP_ICONS_DIR calculator.svg PATHS /usr/share /usr/local/share
          PATH_SUFFIXES bootstrap-icons/svg REQUIRED)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS glyphs.txt)
file(STRINGS glyphs.txt glyphs)
list(REMOVE_DUPLICATES glyphs)
list(TRANSFORM glyphs REPLACE ".+" "${BOOTSTRAP_ICONS_DIR}/\\0.svg")
qt_add_resources(tensai_gui glyphs PREFIX /glyphs BASE ${BOOTSTRAP_ICONS_DIR} FILES ${glyphs})
