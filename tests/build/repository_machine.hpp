#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "build/repository/machine.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::test {

/// Files in memory, by their absolute paths.
class MadeUpDisk : public build::Disk {
 public:
  FileText read(const std::string& path) const override {
    const std::scoped_lock lock(mutex_);
    ++reads[path];
    const auto found = files.find(path);
    return found == files.end() ? FileText{.problem = "no such file"} : FileText{.text = found->second};
  }

  bool exists(const std::string& path) const override { return files.contains(path) || !list(path).empty(); }

  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    for (auto file = files.lower_bound(folder + '/'); file != files.end() && isWithin(file->first, folder); ++file)
      names.emplace_back(split(std::string_view(file->first).substr(folder.size() + 1), '/')[0]);
    dropRepeats(names);
    return names;
  }

  std::string followLinks(const std::string& path) const override { return path; }

  std::map<std::string, std::string> files;
  mutable std::map<std::string, int> reads;

 private:
  mutable std::mutex mutex_;
};

inline std::string xml(const std::string& name, const std::string& content) {
  return '<' + name + '>' + content + "</" + name + '>';
}

/// The elements for `group:name:version`, or `group:name`.
inline std::string coordinateXml(const std::string& text) {
  const std::vector<std::string_view> parts = split(text, ':');
  return xml("groupId", std::string(parts[0])) + xml("artifactId", std::string(parts[1])) +
         (parts.size() > 2 ? xml("version", std::string(parts[2])) : "");
}

inline std::string dependencyXml(const std::string& coordinate, const std::string& more = {}) {
  return xml("dependency", coordinateXml(coordinate) + more);
}

inline std::string needs(const std::vector<std::string>& coordinates) {
  std::string elements;
  for (const std::string& coordinate : coordinates) elements += dependencyXml(coordinate);
  return xml("dependencies", elements);
}

inline std::string importsBom(const std::string& coordinate) {
  return xml("dependencyManagement",
             xml("dependencies", dependencyXml(coordinate, "<type>pom</type><scope>import</scope>")));
}

/// A Linux machine with the project in /work and a home in /home.
struct MadeUpMachine {
  std::shared_ptr<MadeUpDisk> disk = std::make_shared<MadeUpDisk>();
  build::Machine machine{.root = "/work", .home = "/home", .system = build::Machine::System::Linux, .disk = disk};

  /// Puts a pom and a jar into the usual local repository. Returns their path without its extension.
  std::string install(const std::string& coordinate, const std::string& content = {}) const {
    const std::vector<std::string_view> parts = split(coordinate, ':');
    std::string group(parts[0]);
    std::ranges::replace(group, '.', '/');
    const std::string file = std::string(parts[1]) + '-' + std::string(parts[2]);
    std::string stem =
        join(std::vector<std::string_view>{"/home/.m2/repository", group, parts[1], parts[2], file}, "/");
    disk->files[stem + ".pom"] = xml("project", coordinateXml(coordinate) + content);
    disk->files[stem + ".jar"] = "";
    return stem;
  }

  TextSource source() const {
    return [this](std::string_view path) { return disk->read(joinPath(machine.root, path)); };
  }
};

}  // namespace afv::test
