add_library(tensai_db STATIC)
tensai_add_folders(tensai_db .)
target_link_libraries(tensai_db PUBLIC tensai_model Qt6::Sql)
target_precompile_headers(tensai_db PRIVATE ${TENSAI_CORE_HEADERS} <QtSql>)
