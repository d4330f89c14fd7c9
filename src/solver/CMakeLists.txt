add_library(tempter_solver STATIC
    board.c budget.c distance.c glance.c length_set.c names.c replay.c row_search.c solver.c
    stretch.c word_search.c)
add_library(tempter::tempter ALIAS tempter_solver)
set_target_properties(tempter_solver PROPERTIES
    OUTPUT_NAME tempter EXPORT_NAME tempter POSITION_INDEPENDENT_CODE ON)
target_include_directories(tempter_solver PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
