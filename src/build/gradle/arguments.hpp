#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace afv::build {

using GradleProperties = std::map<std::string, std::string, std::less<>>;

/// What the user's arguments say.
struct GradleArguments {
  struct TestPattern {
    std::string task;  ///< The one named before it; empty if none is.
    std::string pattern;
  };

  GradleProperties properties;
  GradleProperties systemProperties;
  std::vector<TestPattern> tests;
  std::vector<std::string> namedTasks;
  std::vector<std::string> excludedTasks;
  std::string userHome;  ///< As written; empty if it is not given.
  bool hasInitScript = false;
};

GradleArguments parseGradleArguments(const std::vector<std::string>& arguments);

/// The entries of a gradle.properties.
GradleProperties parseGradleProperties(std::string_view text);

/// Of a string in a script or a properties file.
std::string withoutEscapes(std::string_view written);

}  // namespace afv::build
