add_executable(tempter main.c options.c draw.c lengths.c run.c solve.c source.c health.c serve.c)
set_target_properties(tempter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(tempter PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tempter PRIVATE tempter_solver tempter_wire tempter_server)
