# The libraries built from their sources in AFV_LIBRARY_SOURCES, for another platform. scripts/cross-build sets it up.
add_library(afv_libraries INTERFACE)
target_include_directories(afv_libraries SYSTEM INTERFACE ${AFV_LIBRARY_SOURCES}/include)
target_compile_definitions(afv_libraries INTERFACE FMT_HEADER_ONLY PCRE2_CODE_UNIT_WIDTH=8 PCRE2_STATIC)

function(afv_build_libraries)
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -w")
  foreach(option BUILD_TESTING PCRE2_BUILD_TESTS PCRE2_BUILD_PCRE2GREP PCRE2_SHOW_REPORT LIBUV_BUILD_SHARED
                 UTF8PROC_INSTALL)
    set(${option} OFF CACHE BOOL "")
  endforeach()
  foreach(library libuv1 pcre2 pugixml utf8proc)
    add_subdirectory(${AFV_LIBRARY_SOURCES}/${library} libraries/${library} EXCLUDE_FROM_ALL)
  endforeach()
endfunction()
afv_build_libraries()

target_include_directories(afv_libraries SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/libraries/pcre2)
target_link_libraries(afv_libraries INTERFACE pugixml-static pcre2-8-static utf8proc uv_a)

# musl has iconv, and Windows has code pages. macOS has iconv in a library for which zig brings no stub to link with.
if(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
  target_link_libraries(afv_libraries INTERFACE ${PROJECT_SOURCE_DIR}/cmake/libiconv.tbd)
endif()

# Debian's libdeflate has no CMake build, and we need only the part that inflates.
set(deflate ${AFV_LIBRARY_SOURCES}/libdeflate)
add_library(afv_deflate STATIC ${deflate}/lib/crc32.c ${deflate}/lib/deflate_decompress.c ${deflate}/lib/utils.c
                               ${deflate}/lib/arm/cpu_features.c ${deflate}/lib/x86/cpu_features.c)
set_target_properties(afv_deflate PROPERTIES UNITY_BUILD OFF)
target_include_directories(afv_deflate SYSTEM PUBLIC ${deflate})
target_compile_options(afv_deflate PRIVATE -w)
target_link_libraries(afv_libraries INTERFACE afv_deflate)

# Debian's patches break Expat's own CMake build. Its settings are few, so they are given here.
set(expat ${AFV_LIBRARY_SOURCES}/expat/expat/lib)
file(CONFIGURE OUTPUT libraries/expat/expat_config.h CONTENT "")
add_library(afv_expat STATIC ${expat}/xmlparse.c ${expat}/xmlrole.c ${expat}/xmltok.c)
set_target_properties(afv_expat PROPERTIES UNITY_BUILD OFF)
target_include_directories(afv_expat SYSTEM PUBLIC ${expat} PRIVATE ${PROJECT_BINARY_DIR}/libraries/expat)
target_compile_definitions(afv_expat PUBLIC XML_STATIC
                           PRIVATE BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD=1 XML_GE=1 XML_NS=1
                                   $<$<NOT:$<PLATFORM_ID:Windows>>:XML_DEV_URANDOM>)
target_compile_options(afv_expat PRIVATE -w)
target_link_libraries(afv_libraries INTERFACE afv_expat)

# musl's allocator has one lock for all threads, which would cost more than all of the parsing.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(afv_allocator OBJECT ${AFV_LIBRARY_SOURCES}/mimalloc/src/static.c)
  target_include_directories(afv_allocator SYSTEM PUBLIC ${AFV_LIBRARY_SOURCES}/mimalloc/include)
  # Without glibc's __USE_ISOC11 it leaves aligned_alloc to musl, and then crashes on freeing an exception.
  target_compile_definitions(afv_allocator PRIVATE MI_MALLOC_OVERRIDE _DEFAULT_SOURCE __USE_ISOC11=1)
  # src/cli/allocator.cpp has its own `new` and `new[]`.
  target_compile_definitions(afv_allocator PRIVATE _Znwm=mi_unused_new _Znam=mi_unused_new_array)
  target_compile_options(afv_allocator PRIVATE -w -fno-builtin-malloc)
endif()
