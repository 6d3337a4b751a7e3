cmake_minimum_required(VERSION 3.22)
project(autoflowview VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(AFV_TESTS "Build the unit tests" OFF)
option(AFV_WERROR "Treat compiler warnings as errors" OFF)
set(AFV_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

# Designated initializers leave out the fields that keep their defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${AFV_WERROR}>:-Werror>)
if(AFV_SANITIZE)
  add_compile_options(-fsanitize=${AFV_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${AFV_SANITIZE})
endif()

include(cmake/libraries.cmake)

# Adds the C++ files below a folder. A unity build compiles each subfolder as one unit.
function(afv_add_sources target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.cpp)
  list(FILTER files EXCLUDE REGEX "^src/cli/main.cpp$|^tests/fuzz/")
  foreach(file IN LISTS files)
    string(REGEX REPLACE "^[^/]+/([^/]+)/.*" "\\1" group ${file})
    set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_sources(${target} PRIVATE ${files})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

add_library(afv_core STATIC)
afv_add_sources(afv_core src)
target_include_directories(afv_core PUBLIC src)
target_link_libraries(afv_core PUBLIC afv_libraries)
configure_file(cmake/version.hpp.in generated/version.hpp)
target_include_directories(afv_core PUBLIC ${PROJECT_BINARY_DIR}/generated)
include(cmake/panel.cmake OPTIONAL)

add_executable(autoflowview src/cli/main.cpp)
target_link_libraries(autoflowview PRIVATE afv_core)

if(AFV_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  add_executable(afv_tests)
  afv_add_sources(afv_tests tests)
  target_include_directories(afv_tests PRIVATE tests)
  target_compile_definitions(afv_tests PRIVATE AFV_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(afv_tests PRIVATE afv_core GTest::gmock_main rapidcheck)
endif()
