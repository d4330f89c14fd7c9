# A project that uses the library: from the git URL in TEMPTER_URL, or else as installed.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(TEMPTER_URL)
    include(FetchContent)
    FetchContent_Declare(tempter GIT_REPOSITORY ${TEMPTER_URL} GIT_TAG main)
    FetchContent_MakeAvailable(tempter)
else()
    find_package(tempter 1 REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE tempter::tempter)
