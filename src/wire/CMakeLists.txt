add_library(tempter_wire STATIC buffer.c output.c problem.c utf8.c)
# Others include these headers as "wire/batch.h".
target_include_directories(tempter_wire INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tempter_wire PUBLIC tempter::tempter PRIVATE system::cjson)
