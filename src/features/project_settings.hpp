#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features/user_settings.hpp"
#include "model/diagnostic.hpp"
#include "support/text_source.hpp"

namespace afv::features {

inline constexpr std::string_view settingsFileName = ".autoflowview.toml";

/// What a team has set in the file at the root, for the command line and the editors alike.
struct ProjectSettings : UserSettings {
  std::vector<std::string> reportGlobs;                                    ///< From the root.
  std::vector<std::string> leftOutPaths;                                   ///< As the lines of a `.gitignore`.
  std::map<std::string, std::optional<Severity>, std::less<>> severities;  ///< By code; nothing turns it off.
  Severity failOn = Severity::Error;
  std::vector<Diagnostic> problems;  ///< What was not understood, and so is not applied.
};

/// Reads the file, if there is one, and lays the user's own settings over it.
ProjectSettings readProjectSettings(const std::optional<FileText>& file, const UserSettings& user);

/// Gives each finding the severity that is set for its code, and drops those that are turned off.
void applySeverities(const ProjectSettings& settings, std::vector<Diagnostic>& diagnostics);

}  // namespace afv::features
