find_package(PkgConfig REQUIRED)
pkg_check_modules(check REQUIRED IMPORTED_TARGET check)

add_subdirectory(support)

# tempter_test(NAME LIBRARY...) builds NAME_test.c as FOLDER_NAME, labelled with its folder.
function(tempter_test name)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    add_executable(${folder}_${name} ${name}_test.c)
    target_link_libraries(${folder}_${name} PRIVATE test_main ${ARGN})
    add_test(NAME ${folder}_${name} COMMAND ${folder}_${name})
    set_tests_properties(${folder}_${name} PROPERTIES LABELS ${folder} TIMEOUT 300)
endfunction()

foreach(folder solver wire server cli fuzz bench deploy)
    add_subdirectory(${folder})
endforeach()
