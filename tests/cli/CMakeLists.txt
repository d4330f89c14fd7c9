tempter_test(commands)
add_dependencies(cli_commands tempter)
# Sanitizers take memory of their own.
string(COMPARE EQUAL "${TEMPTER_SANITIZE}" "" measures_memory)
target_compile_definitions(cli_commands PRIVATE
    PROGRAM="$<TARGET_FILE:tempter>" MEASURES_MEMORY=${measures_memory})
