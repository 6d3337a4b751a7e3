# Finds the C++ files, and sorts them into the units of a unity build.

# A unit is one folder. With AFV_FEW_UNITS it is the first folder of every namespace, then the second of every one, and
# so on, because most of a unit's time goes into the library templates that all units share. Either way, two folders of
# one namespace never meet in a unit, so the names in their anonymous namespaces cannot clash.
function(afv_add_sources target top)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${top}/*.cpp)
  list(FILTER files EXCLUDE REGEX "^src/cli/(main|allocator).cpp$|^tests/fuzz/")
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} unit)
    # Names directly in `afv` are seen from every other namespace, so such files stay on their own.
    file(STRINGS ${file} namespace REGEX "^namespace afv::" LIMIT_COUNT 1)
    if(AFV_FEW_UNITS AND namespace)
      string(MAKE_C_IDENTIFIER "folders ${namespace}" folders)
      list(APPEND ${folders} ${folder})
      list(REMOVE_DUPLICATES ${folders})
      list(FIND ${folders} ${folder} place)
      set(unit ${top}_${place})
    endif()
    set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
  target_sources(${target} PRIVATE ${files})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()
