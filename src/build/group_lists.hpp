#pragma once

// Where build files write the groups that their tasks include and exclude, for an editor to change them.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace afv::build {

struct BuildText {
  std::string_view file;
  std::string_view text;
};

/// A piece of a build file that holds groups.
struct GroupList {
  std::string_view file;
  std::string_view text;
  std::string setting;  ///< The property or variable that it is given to; empty for an option of the tool.
};

/// Whether `findGroupLists` reads a file of this name.
bool mayListGroups(std::string_view file);

/// The pieces of the files' texts that hold groups: those that Surefire, Failsafe or Gradle's TestNG options are given,
/// and those of the properties and variables that they use. One without "group" in its name may serve other ends too,
/// and is left out.
std::vector<GroupList> findGroupLists(std::span<const BuildText> files);

/// The offsets at which a build file or a resource uses a property or variable for anything but a list of groups.
std::vector<size_t> findOtherUses(BuildText file, std::string_view setting);

/// The offsets at which the name stands by itself: not within a longer name, a pattern or a `${placeholder}`.
std::vector<size_t> findGroupName(std::string_view text, std::string_view name);

}  // namespace afv::build
