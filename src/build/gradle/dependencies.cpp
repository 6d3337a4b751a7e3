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

/// How a script reaches an entry of the catalog.
std::string accessorOf(std::string_view section, std::string_view key) {
  std::string accessor = (section == "libraries" ? "libs." : "libs." + std::string(section) + '.') + std::string(key);
  std::ranges::replace_if(accessor, [](char letter) { return letter == '-' || letter == '_'; }, '.');
  return accessor;
}

void addCatalogEntry(ScriptVariables& catalog, std::string_view section, const Statement& entry) {
  const auto valueOf = [&](std::string_view other, std::string_view key) {
    return catalog.resolve("${" + accessorOf(other, key) + '}');
  };
  const auto& [tokens, body] = entry;
  const std::string accessor = accessorOf(section, tokens[0].text);
  const Tokens value = after(tokens, "=");
  const Tokens table = body.empty() ? Tokens() : body[0].tokens;
  if (section == "versions") {
    catalog.set(accessor, std::string(firstString(value)));
  } else if (section == "bundles") {
    for (const Token& library : value)
      if (const auto version = valueOf("libraries", library.text)) catalog.set(accessor, version);
  } else if (const std::string_view version = versionIn(firstString(value)); !version.empty()) {
    catalog.set(accessor, std::string(version));
  } else if (namesTestNg(table) || firstString(argumentNamed(table, "module")) == testNgCoordinates) {
    catalog.set(accessor, mentions(table, "ref") ? valueOf("versions", firstString(after(table, "ref")))
                                                 : std::string(firstString(argumentNamed(table, "version"))));
  }
}

/// Gives each accessor that leads to TestNG, and each of `[versions]`, the version as its value.
ScriptVariables readCatalog(const GradleProject& project) {
  ScriptVariables catalog;
  for (const std::string_view wanted : {"versions", "libraries", "bundles"}) {
    std::string_view section;
    for (const Statement& entry : project.catalog) {
      const Tokens tokens = entry.tokens;
      if (tokens[0].is("[") && tokens.size() > 1) section = tokens[1].text;
      if (section == wanted && !tokens[0].is("[")) addCatalogEntry(catalog, section, entry);
    }
  }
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
