qt_add_translation(compiled meander_en.ts meander_zh_CN.ts OPTIONS -silent)

add_library(meander_translations OBJECT)
target_link_libraries(meander_translations PRIVATE Qt6::Core)
qt_add_resources(meander_translations translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
