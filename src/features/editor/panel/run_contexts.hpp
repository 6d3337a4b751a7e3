#pragma once

#include <string>
#include <vector>

#include "features/project.hpp"
#include "features/run_sources.hpp"

namespace afv::features {

/// Where the user wants a step to run. Each part may be empty.
struct ContextChoice {
  std::string profile;    ///< The Maven profile to turn on.
  std::string suiteFile;  ///< One that no task names, from the root.
  std::string name;       ///< What follows the `@` of a selector.
};

struct OfferedContext {
  std::string label;   ///< A `<test>`, or the command of a task.
  std::string detail;  ///< What it belongs to.
  ContextChoice choice;
};

/// The tasks, profiles and `<test>`s that run the selected tests. The target of `module` is its folder.
std::vector<OfferedContext> getRunContexts(Project& project, const RunPlace& module, const std::string& selector);

/// While it lasts, the project answers as if the user's build arguments named the profile too.
class ProfileTurnedOn {
 public:
  /// An empty profile changes nothing.
  ProfileTurnedOn(Project& project, const std::string& profile);
  ProfileTurnedOn(const ProfileTurnedOn&) = delete;
  ProfileTurnedOn& operator=(const ProfileTurnedOn&) = delete;
  ~ProfileTurnedOn() { project_.changeUsersOwnSettings(former_); }

 private:
  Project& project_;
  UserSettings former_;
};

}  // namespace afv::features
