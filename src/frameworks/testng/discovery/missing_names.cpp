// Words the findings about a class, a listener or a package that is not there, with the one that was probably meant.

#include "frameworks/testng/discovery/missing_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/discovery/listeners.hpp"
#include "support/nearest_name.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

struct LikelyClass {
  std::string_view name;
  bool isMisspelt = false;  ///< It is so like what is written that no class from a library can be meant.
};

/// The real class that a name most likely means: a misspelling, a dot for a `$`, or a class that has moved.
LikelyClass likelyClass(const Inventory& inventory, Reporter& reporter, std::string_view name) {
  if (trim(name) != name) return {trim(name), true};
  if (!reporter.canSuggest()) return {};
  const std::string_view nearest = reporter.suggest(name, inventory.classNames());
  const auto sameButForDollars = [](char written, char real) { return written == real || real == '$'; };
  if (!nearest.empty() &&
      (withoutPackage(nearest) == withoutPackage(name) || std::ranges::equal(name, nearest, sameButForDollars)))
    return {nearest, true};
  const std::string_view moved = inventory.classNamed(withoutPackage(name));
  return {moved.empty() ? nearest : moved, false};
}

/// Two long names can be near each other although one of their short parts is another word.
bool differsBySlips(std::string_view written, std::string_view real) {
  return std::ranges::equal(split(written, '.'), split(real, '.'), [](std::string_view one, std::string_view other) {
    return one == other || !nearestName(one, {&other, 1}).empty();
  });
}

std::string_view withoutWildcard(std::string_view package) {
  return package.substr(0, package.size() - (package.ends_with(".*") ? 2 : 0));
}

/// What a `<package>` without tests most likely means: its subpackages, or a package that is spelt nearly alike.
std::string likelyPackage(const Declarations& declarations, Reporter& reporter, std::string_view written) {
  const std::string_view name = withoutWildcard(written);
  const std::string prefix = std::string(name) + '.';
  const auto below = declarations.packages.lower_bound(prefix);
  if (name == written && below != declarations.packages.end() && below->first.starts_with(prefix)) return prefix + '*';
  if (declarations.packages.contains(name) || !reporter.canSuggest()) return {};
  std::vector<std::string_view> names;
  names.reserve(declarations.packages.size());
  for (const auto& [each, declaration] : declarations.packages) names.emplace_back(each);
  const std::string_view nearest = reporter.suggest(name, names);
  return differsBySlips(name, nearest) ? fmt::format("{}{}", nearest, written.substr(name.size())) : "";
}

Entry entryOfListener(const ClassReference& listener) {
  if (listener.entry) return *listener.entry;
  return {.text = listener.name, .location = {listener.file, {}}, .isKnown = !contains(listener.name, "${")};
}

void reportAbsentListener(const Context& context, Assessment& assessment, const Entry& name) {
  const ModuleDecl* module = context.findModule();
  const bool isOfTool = isTestngType(name.text) || name.text.starts_with("org.junit.") ||
                        name.text.starts_with("org.apache.maven.") || name.text.starts_with("org.gradle.");
  if (isOfTool) return;
  const LikelyClass likely = likelyClass(context.inventory, assessment.reporter(), name.text);
  const bool isCertain =
      likely.isMisspelt || (module && module->hasWholeClassPath) || whyClassMayExist(context, name.text).empty();
  // Listeners often do come from libraries, so one that may is worth a word only if the sources have its like.
  if (!isCertain && likely.name.empty()) return;
  Diagnostic* diagnostic =
      assessment.refuse("missing-listener", isCertain ? "" : whyClassMayExist(context, name.text), name.location);
  if (!diagnostic) return;
  diagnostic->message = fmt::format("listener \"{}\" is not in the sources", name.text);
  diagnostic->cause = name.text;
  offerName(*diagnostic, likely.name, name.isLiteral);
  addConsequence(*diagnostic, refusesRun);
}

void checkKindOfListener(Assessment& assessment, const Entry& name, const ClassDecl& type) {
  constexpr std::string_view retries = "org.testng.IRetryAnalyzer";
  const std::vector<std::string_view> kinds = outsideSupertypesOf(type);
  const auto mayListen = [&](const ClassDecl* it) {
    return it->isIncomplete || (isTestngType(it->name) && it->name != retries);
  };
  if (std::ranges::count(kinds, retries) < std::ssize(kinds) ||
      std::ranges::any_of(reflection::withSupertypes(type), mayListen))
    return;
  Diagnostic* diagnostic = assessment.refuse("missing-listener", "", name.location);
  if (!diagnostic) return;
  diagnostic->message = fmt::format("{} is not a listener: it implements none of TestNG's listener interfaces",
                                    withoutPackage(type.name));
  diagnostic->cause = name.text;
  if (!kinds.empty()) addNote(*diagnostic, "a retry analyzer is set with @Test(retryAnalyzer), or by a transformer");
  addConsequence(*diagnostic, refusesRun);
}

}  // namespace

void reportMissingClass(const Context& context, Unknowns& unknowns, Assessment& assessment, const Entry& name) {
  const LikelyClass likely = likelyClass(context.inventory, assessment.reporter(), name.text);
  const std::string doubt = likely.isMisspelt ? "" : whyClassMayExist(context, name.text);
  if (!doubt.empty()) unknowns.hiddenTests = fmt::format("{} is not in the sources", name.text);
  if (Diagnostic* diagnostic = assessment.refuse("missing-class", doubt, name.location)) {
    diagnostic->message = fmt::format("class \"{}\" is not in the sources", name.text);
    offerName(*diagnostic, likely.name, name.isLiteral);
    // A whole package may have been moved or removed.
    const bool hasPackage = context.inventory.declarations().packages.contains(packageOf(name.text));
    diagnostic->cause = hasPackage ? name.text : packageOf(name.text);
    addConsequence(*diagnostic, refusesRun);
  }
}

void reportMissingListeners(const Context& context, Assessment& assessment) {
  for (const ClassReference& listener : context.settings.listeners) {
    const Entry name = entryOfListener(listener);
    if (!name.isKnown || trim(name.text).empty()) continue;
    const ClassDecl* type = context.findClass(trim(name.text), listener.file);
    // A build's listeners may be JUnit's too, so only a suite's are asked for their kind.
    if (!type)
      reportAbsentListener(context, assessment, name);
    else if (listener.entry)
      checkKindOfListener(assessment, name, *type);
  }
}

void reportEmptyPackage(const Context& context, Reporter& reporter, const XmlPackage& package) {
  const ModuleDecl* module = context.findModule();
  if (!package.name.isKnown || (module && !module->uncompiledTests.empty())) return;
  if (!whyBuildMayAddClasses(context.settings).empty()) return;
  const Declarations& declarations = context.inventory.declarations();
  const auto same = declarations.packages.find(withoutWildcard(package.name.text));
  if (same != declarations.packages.end() && same->second.mayHoldMore) return;
  const std::string likely = likelyPackage(declarations, reporter, package.name.text);
  const auto isTestOfModule = [&](const auto& type) {
    return isWithin(type->file, context.settings.modulePath) && !context.catalog().factsOf(*type).tests.empty();
  };
  // A module may have its suite before its first test.
  if (likely.empty() && std::ranges::none_of(declarations.classes, isTestOfModule)) return;
  Diagnostic* diagnostic = reporter.open("unmatched-package", Severity::Warning, package.name.location);
  if (!diagnostic) return;
  diagnostic->message = fmt::format("package \"{}\" has no test class in the sources", package.name.text);
  diagnostic->cause = package.name.text;
  offerName(*diagnostic, likely, package.name.isLiteral);
  addNote(*diagnostic, "unless a library has some, TestNG runs nothing for this line, and gives no warning");
}

}  // namespace afv::testng
