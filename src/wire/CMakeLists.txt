add_library(tempter_wire STATIC
    batch.c buffer.c grammar.c json.c json_grid.c json_scan.c json_tree.c line.c maze.c output.c
    problem.c prose.c reader.c rows.c sniff.c strict.c text.c utf8.c)
# Others include these headers as "wire/batch.h".
target_include_directories(tempter_wire INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tempter_wire PUBLIC tempter_solver PRIVATE system::cjson)
