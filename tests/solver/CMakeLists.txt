add_library(solver_checks STATIC checks.c)
target_include_directories(solver_checks PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(solver_checks PUBLIC test_main)

foreach(name interface length_set small rules tables large limits corpus)
    tempter_test(${name} solver_checks Threads::Threads)
endforeach()
