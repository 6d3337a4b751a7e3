// The one way in which build files lead to anything outside the project: the home folder, the environment and the disk.

#include "build/repository/machine.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "support/file_call.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

class RealDisk : public Disk {
 public:
  FileText read(const std::string& path) const override {
    FileText file;
    file.problem = readFileInto(file.text, path, largestSourceFile);
    return file;
  }

  bool exists(const std::string& path) const override { return callFileSystem(uv_fs_access, path.c_str(), 0) == 0; }

  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    listFolder(folder, [&](std::string_view name, EntryKind) { names.emplace_back(name); });
    return names;
  }

  std::string followLinks(const std::string& path) const override {
    const FileCall call(uv_fs_realpath, path.c_str());
    return call.result < 0 ? "" : withForwardSlashes(static_cast<const char*>(call.request.ptr));
  }
};

bool mayOpen(const Machine& machine, const std::string& path) {
  return machine.disk && isAbsolute(path) && !isNetworkPath(path);
}

Properties currentEnvironment(bool inCapitals) {
  Properties environment;
  uv_env_item_t* items = nullptr;
  int count = 0;
  if (uv_os_environ(&items, &count) != 0) return environment;
  for (const uv_env_item_t& item : std::span(items, static_cast<size_t>(count))) {
    std::string name = item.name;
    if (inCapitals)
      for (char& letter : name) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    environment.emplace(std::move(name), item.value);
  }
  uv_os_free_environ(items, count);
  return environment;
}

void describeSystem(Machine& machine) {
  uv_utsname_t names{};
  if (uv_os_uname(&names) != 0) return;
  const std::string_view system = std::data(names.sysname);
  if (system == "Linux") machine.system = Machine::System::Linux;
  if (system == "Darwin") machine.system = Machine::System::MacOs;
  if (system.starts_with("Windows") || system.starts_with("MINGW")) machine.system = Machine::System::Windows;
  const std::string_view processor = std::data(names.machine);
  if (processor == "x86_64") machine.architecture = machine.system == Machine::System::MacOs ? "x86_64" : "amd64";
  if (processor == "arm64" || processor == "aarch64") machine.architecture = "aarch64";
}

}  // namespace

Machine Machine::current(std::string root) {
  Machine machine{.root = std::move(root), .disk = std::make_shared<RealDisk>()};
  describeSystem(machine);
  machine.environment = currentEnvironment(machine.system == System::Windows);
  std::array<char, 4096> home{};
  size_t size = home.size();
  if (uv_os_homedir(home.data(), &size) == 0) machine.home = withForwardSlashes({home.data(), size});
  return machine;
}

FileText Machine::read(const std::string& path) const {
  return mayOpen(*this, path) ? disk->read(path) : FileText{.problem = "it is not on this machine"};
}

bool Machine::exists(const std::string& path) const { return mayOpen(*this, path) && disk->exists(path); }

std::vector<std::string> Machine::list(const std::string& folder) const {
  if (!mayOpen(*this, folder)) return {};
  std::vector<std::string> names = disk->list(folder);
  std::ranges::sort(names);
  return names;
}

std::string Machine::variable(std::string_view name) const {
  const auto found = environment.find(name);
  return found == environment.end() ? "" : found->second;
}

std::string Machine::absolutePath(std::string_view written, std::string_view folder) const {
  std::string path = withForwardSlashes(written);
  if (isNetworkPath(path)) return path;
  return isAbsolute(path) ? joinPath("", path)
                          : joinPath(isAbsolute(folder) || root.empty() ? "" : root, std::string(folder) + '/' + path);
}

std::string Machine::findProgram(std::string_view name) const {
  std::string folders = withForwardSlashes(variable("PATH"));
  std::erase(folders, '"');
  for (const std::string_view folder : split(folders, system == System::Windows ? ';' : ':')) {
    const std::string path = std::string(folder) + '/' + std::string(name);
    if (!folder.empty() && exists(path)) return disk->followLinks(path);
  }
  return {};
}

std::string Machine::findJavaVersion() const {
  std::string jdk = withForwardSlashes(variable("JAVA_HOME"));
  if (jdk.empty()) jdk = folderOf(folderOf(findProgram(system == System::Windows ? "java.exe" : "java")));
  if (jdk.ends_with("/jre")) jdk = std::string(folderOf(jdk));
  std::string version = findAssignedValue(read(jdk + "/release").text, "JAVA_VERSION").value_or("");
  std::erase(version, '"');
  return version;
}

bool isNetworkPath(std::string_view path) {
  const auto isSlash = [&](size_t at) { return at < path.size() && (path[at] == '/' || path[at] == '\\'); };
  // Windows also reaches shares through `\??\UNC\`. A drive's letter is too short for a URL's scheme.
  const size_t scheme = path.find("://");
  return (isSlash(0) && (isSlash(1) || path.substr(1).starts_with("??"))) ||
         (scheme != std::string_view::npos && scheme > 1);
}

std::string withForwardSlashes(std::string_view path) {
  std::string converted(path);
  std::ranges::replace(converted, '\\', '/');
  return converted;
}

std::string inSmallLetters(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lowered;
}

std::optional<std::string> findAssignedValue(std::string_view text, std::string_view name) {
  std::optional<std::string> value;
  for (const std::string_view line : splitLines(withoutByteOrderMark(text))) {
    const size_t equals = line.find('=');
    if (equals != std::string_view::npos && trim(line.substr(0, equals)) == name) value = trim(line.substr(equals + 1));
  }
  return value;
}

}  // namespace afv::build
