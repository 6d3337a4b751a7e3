# The libraries, as the system provides them. Static archives are preferred: they start faster.
add_library(afv_libraries INTERFACE)

function(afv_use_headers header)
  string(MAKE_C_IDENTIFIER "AFV_INCLUDE_${header}" folder)
  find_path(${folder} ${header} PATH_SUFFIXES utf8cpp REQUIRED)
  target_include_directories(afv_libraries SYSTEM INTERFACE ${${folder}})
endfunction()

function(afv_use_library header)
  afv_use_headers(${header})
  string(MAKE_C_IDENTIFIER "AFV_LIBRARY_${header}" library)
  find_library(${library} NAMES ${ARGN} REQUIRED)
  target_link_libraries(afv_libraries INTERFACE ${${library}})
endfunction()

foreach(header asio/thread_pool.hpp CLI/CLI.hpp nlohmann/json.hpp rapidjson/writer.h toml++/toml.h tsl/robin_map.h
               utf8.h)
  afv_use_headers(${header})
endforeach()
afv_use_library(expat.h libexpat.a expat)
afv_use_library(libdeflate.h libdeflate.a deflate)
afv_use_library(pugixml.hpp libpugixml.a pugixml)
afv_use_library(pcre2.h libpcre2-8.a pcre2-8)
afv_use_library(utf8proc.h libutf8proc.a utf8proc)
afv_use_library(uv.h libuv_a.a libuv.a uv)
target_compile_definitions(afv_libraries INTERFACE PCRE2_CODE_UNIT_WIDTH=8)

# Linking fmt compiles faster. But Clang 19, which fuzzes, cannot link all of a copy that GCC built.
if(CMAKE_BUILD_TYPE STREQUAL "Release" OR AFV_FUZZ)
  afv_use_headers(fmt/core.h)
  target_compile_definitions(afv_libraries INTERFACE FMT_HEADER_ONLY)
else()
  afv_use_library(fmt/core.h fmt)
endif()

if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_link_libraries(afv_libraries INTERFACE Iconv::Iconv)
endif()

find_package(Threads REQUIRED)
target_link_libraries(afv_libraries INTERFACE Threads::Threads ${CMAKE_DL_LIBS})

if(CMAKE_BUILD_TYPE STREQUAL "Release" AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT AFV_SANITIZE)
  find_library(AFV_LIBRARY_mimalloc mimalloc REQUIRED)
  add_library(afv_allocator INTERFACE)
  target_link_libraries(afv_allocator INTERFACE ${AFV_LIBRARY_mimalloc} -static-libstdc++ -static-libgcc)
endif()
