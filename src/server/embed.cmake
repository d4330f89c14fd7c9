# Writes OUTPUT, a C file that holds each of FILES and the table declared in assets.h.

set(type.html "text/html; charset=utf-8")
set(type.js "text/javascript; charset=utf-8")
set(type.css "text/css; charset=utf-8")
set(type.svg "image/svg+xml")
set(type.yaml "application/yaml")
set(path.index.html "/")
set(path.openapi.yaml "/openapi.yaml")

set(source "#include \"server/assets.h\"\n\n")
set(table "")
foreach(file IN LISTS FILES)
    cmake_path(GET file FILENAME name)
    cmake_path(GET file EXTENSION LAST_ONLY ending)
    if(NOT DEFINED path.${name})
        set(path.${name} "/assets/${name}")
    endif()
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(SHA256 hash "${hex}")
    string(SUBSTRING ${hash} 0 16 etag)
    string(MAKE_C_IDENTIFIER "file_${name}" array)
    # The final 0 is not served. It keeps an empty file from making an empty array.
    string(APPEND source "static const unsigned char ${array}[] = {${bytes}0};\n")
    string(APPEND table "    {\"${path.${name}}\", \"${type${ending}}\", \"\\\"${etag}\\\"\", "
                        "${array}, sizeof ${array} - 1},\n")
endforeach()
file(WRITE ${OUTPUT} "${source}\nconst asset assets[] = {\n${table}    {0},\n};\n")
