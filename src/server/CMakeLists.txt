add_library(tempter_server INTERFACE)
