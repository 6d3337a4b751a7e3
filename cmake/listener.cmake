# Compiles listener/ with Maven, and embeds its classes and resources in the core.
find_program(AFV_MAVEN NAMES mvn.cmd mvn REQUIRED)

set(listener_source ${PROJECT_SOURCE_DIR}/listener)
set(listener_output ${PROJECT_BINARY_DIR}/listener)
set(listener_files ${PROJECT_BINARY_DIR}/generated/listener_files.cpp)

file(GLOB_RECURSE listener_inputs CONFIGURE_DEPENDS ${listener_source}/src/*)
add_custom_command(
  OUTPUT ${listener_files}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${listener_output}
  COMMAND ${AFV_MAVEN} --batch-mode --quiet --file ${listener_source}/pom.xml -Doutput=${listener_output} compile
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${listener_output}/classes -DOUTPUT=${listener_files}
          -P ${CMAKE_CURRENT_LIST_DIR}/embed_listener.cmake
  DEPENDS ${listener_source}/pom.xml ${listener_inputs} ${CMAKE_CURRENT_LIST_DIR}/embed_listener.cmake
  COMMENT "Compiling the listener"
  VERBATIM)
target_sources(afv_core PRIVATE ${listener_files})
