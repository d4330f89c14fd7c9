add_library(tempter_solver STATIC
    # The interface and the driver
    solver.c solve.c lengths.c names.c inquiry.c block.c ledger.c replay.c
    # Shared parts
    board.c budget.c distance.c length_set.c
    # Reductions and bounds
    glance.c chain.c graph.c prices.c
    # Constructions
    stretch.c resize.c reroute.c weave.c cover.c loops.c
    # Exact methods
    word_search.c row_search.c plan.c tabulate.c join.c table.c)
set_target_properties(tempter_solver PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(tempter_solver PRIVATE -fno-semantic-interposition)
target_include_directories(tempter_solver PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
