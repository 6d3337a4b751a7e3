// Searches the text of a project for what a rename of a group cannot edit with certainty, so that the user hears of it.
#include "features/rename/leftovers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "build/group_lists.hpp"
#include "build/repository/machine.hpp"
#include "features/check.hpp"
#include "features/rename/file_search.hpp"
#include "features/rename/java_search.hpp"
#include "graph/flow.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

std::string listOfPlaces(std::vector<std::string> places) {
  constexpr size_t mostShown = 5;
  dropRepeats(places);
  const size_t count = places.size();
  places.resize(std::min(count, mostShown));
  return join(places, ", ") + (count > mostShown ? fmt::format(" and {} more", count - mostShown) : "");
}

/// Each as `file:line`.
std::vector<std::string> placesIn(WholeProject& whole, bool (*isWanted)(std::string_view), const TextSearch& search) {
  std::vector<std::string> places;
  for (const Location& place : searchFiles(whole.project.workspace(), whole.files, isWanted, search))
    places.push_back(fmt::format("{}:{}", place.file, place.span.line));
  return places;
}

/// The string, in code that calls a method such as `getGroups` or `addIncludedGroup`.
std::vector<size_t> findInJavaCode(std::string_view text, std::string_view name) {
  std::vector<size_t> offsets;
  const std::string literal = fmt::format("\"{}\"", name);
  if (!contains(text, literal)) return offsets;
  bool speaksOfGroups = false;
  for (const java::Token& token : tokensOf(text, Searched::Code)) {
    speaksOfGroups =
        speaksOfGroups || (token.isWord() && (token.text.ends_with("Groups") || token.text.ends_with("cludedGroup")));
    if (token.text == literal) offsets.push_back(static_cast<size_t>(token.text.data() - text.data()));
  }
  return speaksOfGroups ? offsets : std::vector<size_t>();
}

/// The name on a line that speaks of groups, or in a YAML list below such a line.
std::vector<size_t> findInScript(std::string_view text, std::string_view name) {
  std::vector<size_t> offsets;
  if (!contains(text, name)) return offsets;
  bool speaksOfGroups = false;
  for (const std::string_view line : splitLines(text)) {
    const std::string lowered = build::inSmallLetters(line);
    const bool isInList = speaksOfGroups && trim(line).starts_with("- ") && !contains(line, ":");
    speaksOfGroups = isInList || (contains(lowered, "group") && !contains(lowered, "groupid"));
    // The `name` of a suite, a <test> or a parameter is no group.
    const auto isOwnName = [&](size_t offset) { return line.substr(0, offset).ends_with(" name=\""); };
    if (speaksOfGroups && !std::ranges::all_of(build::findGroupName(line, name), isOwnName))
      offsets.push_back(static_cast<size_t>(line.data() - text.data()));
  }
  return offsets;
}

bool mayChooseTests(std::string_view file) {
  constexpr auto endings = std::to_array<std::string_view>(
      {".java", ".kt",     ".kts", ".groovy", ".scala", ".gradle", ".xml", ".yml",        ".yaml",    ".properties",
       ".toml", ".config", ".sh",  ".bat",    ".cmd",   ".ps1",    ".md",  "Jenkinsfile", "Makefile", "Dockerfile"});
  return std::ranges::any_of(endings, [&](std::string_view ending) { return file.ends_with(ending); });
}

/// Maven also fills properties into resources.
bool mayUseSettings(std::string_view file) {
  return build::mayListGroups(file) || (contains(file, "/resources/") && mayChooseTests(file));
}

/// The places where the group may be named, though the sources do not show it.
std::vector<std::string> placesOfUnknowns(const WholeProject& whole) {
  std::vector<std::string> places;
  for (const testng::Mention& it : whole.mentions)
    if (it.kind == testng::NameKind::Group && !it.isKnown)
      places.push_back(fmt::format("{} at {}:{}", it.text, it.name.file, it.name.span.line));
  for (const Scope& scope : whole.analysis.scopes) {
    for (const TestNode& node : scope.nodes) {
      const std::string_view base = graph::unknownBaseOf(*node.runningClass);
      if (scope.framework == Framework::TestNg && !base.empty() && !base.starts_with("org.testng."))
        places.push_back(fmt::format("the base class {}", base));
    }
  }
  return places;
}

}  // namespace

void requireAllRead(WholeProject& whole, std::string_view group) {
  std::map<std::string, std::string> reasons;
  for (const Diagnostic& it : unreadInputOf(whole.analysis))
    if (workspace::isJavaFile(it.file)) reasons[it.file] = it.message;
  for (const auto& [path, module] : whole.analysis.declarations->modules)
    for (const std::string& file : module.uncompiledTests) reasons[file] = "it is not Java";
  for (const analysis::SuiteInput& input : whole.suites)
    for (const Diagnostic& it : testng::unreadFilesOf(*input.suite)) reasons[it.file] = it.message;
  for (const auto& [file, reason] : reasons)
    if (const FileText read = whole.project.workspace().read(file);
        !read.ok() || !build::findGroupName(read.text, group).empty())
      throw UserError(fmt::format("{} may name it too, but cannot be read: {}.", file, reason));
}

std::vector<std::string> warningsAboutCode(WholeProject& whole, std::span<const testng::Mention* const> mentions) {
  std::map<std::pair<std::string_view, std::string_view>, const TextConstant*> constants;
  for (const testng::Mention* it : mentions)
    if (const TextConstant* constant = it->value ? it->value->constant.get() : nullptr)
      constants[{constant->file, constant->name}] = constant;
  std::set<std::string_view> modulesWithTestsInMain;
  const auto isInMain = [](std::string_view file) { return contains("/" + std::string(file), "/src/main/"); };
  for (const testng::Mention& it : whole.mentions)
    if (it.annotation && isInMain(it.name.file))
      modulesWithTestsInMain.insert(whole.project.workspace().moduleOf(it.name.file).path);

  std::vector<std::string> warnings;
  for (const auto& [key, constant] : constants) {
    const std::string name = fmt::format("{}.{}", withoutPackage(constant->owner), constant->name);
    const std::vector<std::string> uses = placesIn(
        whole, workspace::isJavaFile,
        [used = constant](std::string_view, std::string_view text) { return findUses(text, *used, Searched::Code); });
    for (const std::string& use : uses)
      if (isInMain(use) && !modulesWithTestsInMain.contains(whole.project.workspace().moduleOf(use).path))
        throw UserError(fmt::format("Its constant {} is also used at {}, which is not test code.", name, use));
    if (!uses.empty())
      warnings.push_back(fmt::format("Code also uses {}, and gets the new name: {}.", name, listOfPlaces(uses)));
  }
  return warnings;
}

std::vector<std::string> warningsAboutSettings(WholeProject& whole, const std::set<std::string>& settings) {
  std::vector<std::string> warnings;
  for (const std::string& name : settings) {
    const std::vector<std::string> uses = placesIn(
        whole, mayUseSettings,
        [&](std::string_view file, std::string_view text) { return build::findOtherUses({file, text}, name); });
    if (!uses.empty())
      warnings.push_back(fmt::format("The build also uses {} for something else, which gets the new name: {}.", name,
                                     listOfPlaces(uses)));
  }
  return warnings;
}

std::vector<std::string> warningsAboutLeftovers(WholeProject& whole, std::string_view formerName) {
  std::vector<std::string> warnings;
  const std::vector<std::string> left =
      placesIn(whole, mayChooseTests, [&](std::string_view file, std::string_view text) {
        return workspace::isJavaFile(file) ? findInJavaCode(text, formerName) : findInScript(text, formerName);
      });
  if (!left.empty())
    warnings.push_back(
        fmt::format("\"{}\" still stands at {}. Change it where it means the group.", formerName, listOfPlaces(left)));
  if (const std::vector<std::string> unknown = placesOfUnknowns(whole); !unknown.empty())
    warnings.push_back(
        fmt::format("These could not be read, and may still have \"{}\": {}.", formerName, listOfPlaces(unknown)));
  return warnings;
}

}  // namespace afv::features
