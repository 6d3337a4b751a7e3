#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/text_source.hpp"

namespace afv::build {

using Properties = std::map<std::string, std::string, std::less<>>;

/// The files of a machine, by absolute paths with `/`. Any thread may ask.
class Disk {
 public:
  virtual ~Disk() = default;

  virtual FileText read(const std::string& path) const = 0;
  /// True of a file or a folder.
  virtual bool exists(const std::string& path) const = 0;
  virtual std::vector<std::string> list(const std::string& folder) const = 0;
  /// Where the path leads when its links are followed; empty if it leads nowhere.
  virtual std::string followLinks(const std::string& path) const = 0;
};

/// What a build finds outside the project. As it is made, it has nothing and knows nothing.
/// Its functions open only absolute paths that are not on the network, and take all others for missing.
struct Machine {
  enum class System : uint8_t { Unknown, Linux, MacOs, Windows };

  std::string root;  ///< The absolute path of the project's root.
  std::string home;
  Properties environment;  ///< On Windows, the names are in capitals.
  System system = System::Unknown;
  std::string architecture;  ///< As Java's `os.arch`; empty if it is not known.
  std::shared_ptr<const Disk> disk;

  /// The machine that this program runs on.
  static Machine current(std::string root);

  FileText read(const std::string& path) const;
  bool exists(const std::string& path) const;
  /// The names in a folder, sorted.
  std::vector<std::string> list(const std::string& folder) const;

  /// The value of an environment variable; empty if it is not set.
  std::string variable(std::string_view name) const;
  /// A path as a user wrote it, made absolute from a folder of the project.
  std::string absolutePath(std::string_view written, std::string_view folder = ".") const;
  /// The file that a command on the PATH leads to; empty if there is none.
  std::string findProgram(std::string_view name) const;
  /// The version of the JDK that JAVA_HOME or the PATH leads to, from its `release` file; empty if it is not known.
  std::string findJavaVersion() const;
};

/// True of `\\server\share`, `//server/share` and URLs. On Windows, merely opening one signs the user in there.
bool isNetworkPath(std::string_view path);

std::string withForwardSlashes(std::string_view path);

std::string inSmallLetters(std::string_view text);

/// The value of `name` in the text of a file with `name=value` lines.
std::optional<std::string> findAssignedValue(std::string_view text, std::string_view name);

}  // namespace afv::build
