include(GNUInstallDirs)

set(app_id org.tensailab.TensaiLab)

install(TARGETS tensai tensai-cli)
install(DIRECTORY ../manual/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tensai-lab/manual)
install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tensai-lab)
foreach(package bootstrap-icons nlohmann-json3-dev libcli11-dev)
    install(FILES /usr/share/doc/${package}/copyright RENAME ${package} OPTIONAL
            DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tensai-lab/notices)
endforeach()

if(UNIX AND NOT APPLE)
    install(FILES ${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ../art/app.svg RENAME ${app_id}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    foreach(program tensai tensai-cli)
        install(FILES tensai.1 RENAME ${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tensai-lab)
set(CPACK_PACKAGE_CONTACT "The Tensai Lab developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "team builder and damage calculator for Tensai")
set(CPACK_PACKAGE_DESCRIPTION "Build six-creature teams, check any matchup, solve the guessing game and play it out.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-inter")
include(CPack)
