# Writes the files below FOLDER into the C++ file OUTPUT, as src/launch/orders/listener_files.hpp declares them.
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
foreach(path IN LISTS paths)
  file(READ ${FOLDER}/${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${bytes})
  string(APPEND entries "{\"${path}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"launch/orders/listener_files.hpp\"
namespace afv::launch {
std::span<const EmbeddedFile> listenerFiles() {
  using namespace std::string_view_literals;
  static constexpr EmbeddedFile files[] = {\n${entries}};
  return files;
}
}
")
