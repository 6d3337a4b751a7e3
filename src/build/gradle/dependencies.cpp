// Finds the version of TestNG among the dependencies that a Gradle project declares.

#include "build/gradle/dependencies.hpp"

#include <algorithm>
#include <set>

namespace afv::build {
namespace {

constexpr std::string_view testNgCoordinates = "org.testng:testng";

/// The value after `key:` or `key =`, up to the next argument.
Tokens argumentNamed(Tokens tokens, std::string_view key) {
  Tokens value = after(tokens, key);
  if (value.empty() || (!value[0].is(":") && !value[0].is("="))) return {};
  value = value.subspan(1);
  const auto end = std::ranges::find_if(value, [](const Token& token) { return token.is(",") || token.is(")"); });
  return {value.begin(), end};
}

bool namesTestNg(Tokens tokens) {
  return firstString(argumentNamed(tokens, "group")) == "org.testng" &&
         firstString(argumentNamed(tokens, "name")) == "testng";
}

/// The part after `org.testng:testng:`; empty for other coordinates.
std::string_view versionIn(std::string_view coordinates) {
  const bool isTestNg = coordinates.starts_with(testNgCoordinates) && coordinates.size() > testNgCoordinates.size() &&
                        coordinates[testNgCoordinates.size()] == ':';
  return isTestNg ? coordinates.substr(testNgCoordinates.size() + 1) : "";
}

/// Gives each accessor that leads to TestNG, and each of `[versions]`, the version as its value.
ScriptVariables readCatalog(const GradleProject& project) {
  ScriptVariables catalog;
  for (const auto& [accessor, entries] : *project.catalog)
    for (const std::string& entry : entries)
      if (const std::string_view version =
              accessor.starts_with("versions.") ? std::string_view(entry) : versionIn(entry);
          !version.empty())
        catalog.set("libs." + accessor, std::string(version));
  return catalog;
}

class VersionFinder {
 public:
  explicit VersionFinder(const GradleProject& project)
      : variables_(project.variables), catalog_(readCatalog(project)) {}

  void visit(const Statement& statement, bool isInDependencies) {
    const Tokens tokens = statement.tokens;
    if (tokens[0].is("buildscript") || tokens[0].is("subprojects") || tokens[0].is("project")) return;
    if (const Tokens call = after(tokens, "useTestNG"); call.size() > 2)
      note(evaluate(call.subspan(1, call.size() - 2)));
    if (isInDependencies && !tokens[0].is("exclude")) readDependency(tokens.subspan(1));
    for (const Statement& inner : statement.body) visit(inner, isInDependencies || tokens.back().is("dependencies"));
  }

  std::string version() const { return versions_.size() == 1 ? *versions_.begin() : ""; }

 private:
  void readDependency(Tokens tokens) {
    if (tokens.size() > 2 && tokens[0].is("(")) tokens = tokens.subspan(1, tokens.size() - 2);
    if (namesTestNg(tokens)) {
      if (mentions(tokens, "version")) note(evaluate(argumentNamed(tokens, "version")));
    } else if (const auto listed = catalog_.evaluate(tokens); listed && tokens[0].is("libs")) {
      note(listed);
    } else if (const std::string_view written = versionIn(firstString(tokens)); !written.empty()) {
      const auto resolved = variables_.resolve(written);
      note(resolved ? resolved : catalog_.resolve(written));
    } else if (const auto named = variables_.evaluate(tokens); named && !versionIn(*named).empty()) {
      note(std::string(versionIn(*named)));
    }
  }

  std::optional<std::string> evaluate(Tokens expression) const {
    const auto value = variables_.evaluate(expression);
    return value ? value : catalog_.evaluate(expression);
  }

  void note(const std::optional<std::string>& version) { versions_.insert(version.value_or("")); }

  const ScriptVariables& variables_;
  ScriptVariables catalog_;
  std::set<std::string> versions_;
};

}  // namespace

std::string testNgVersionOf(const GradleProject& project) {
  VersionFinder finder(project);
  for (const Statement* statement : project.statements) finder.visit(*statement, false);
  return finder.version();
}

}  // namespace afv::build
