// Judges whether a listener can change which tests run, or their order. Its interfaces tell what TestNG hands it, and
// the bodies of its methods tell what it does with that.

#include "frameworks/testng/discovery/listeners.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/reflection/parameter_calls.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/testng.hpp"

namespace afv::testng {
namespace {

/// Libraries whose listeners only watch.
constexpr auto reportingPackages = std::to_array<std::string_view>({"org.testng.", "org.uncommons.reportng."});

/// Much-used libraries that do more than watch, but leave annotations and parameters as they are.
constexpr auto readingPackages =
    std::to_array<std::string_view>({"com.aventstack.", "com.epam.reportportal.", "io.cucumber.", "io.qameta.allure.",
                                     "org.mockito.", "org.springframework.test."});

/// Its interceptor only drops the tests outside a plan, which Allure TestOps hands over at run time.
constexpr std::string_view allureListener = "io.qameta.allure.testng.AllureTestNg";

/// What a transformer is given, and the supertypes of those.
constexpr auto transformedTypes = std::to_array<std::string_view>(
    {"ITestAnnotation", "IConfigurationAnnotation", "IDataProviderAnnotation", "IFactoryAnnotation",
     "IListenersAnnotation", "ITestOrConfiguration", "IParameterizable", "IDataProvidable"});

/// They change how a test is called or reported, and neither whether nor when.
constexpr auto harmlessSetters = std::to_array<std::string_view>(
    {"setRetryAnalyzer", "setTimeOut", "setInvocationTimeOut", "setDescription", "setTestName", "setSuiteName",
     "setExpectedExceptions", "setExpectedExceptionsMessageRegExp", "setSuccessPercentage", "setSkipFailedInvocations",
     "setThreadPoolSize", "setAttributes", "setParallel"});

constexpr auto providerSetters = std::to_array<std::string_view>(
    {"setDataProvider", "setDataProviderClass", "setDataProviderDynamicClass", "setName", "setIndices"});

constexpr auto otherGetters = std::to_array<std::string_view>(
    {"toString", "hashCode", "equals", "skipFailedInvocations", "ignoreMissingDependencies", "invocationTimeOut"});

/// Any other method of a list may change it, or hand out its items, which can be changed in turn.
constexpr auto listQueries = std::to_array<std::string_view>({"size", "isEmpty", "toString"});

bool isAmong(const auto& names, std::string_view name) { return std::ranges::find(names, name) != names.end(); }

bool isUnknownLibrary(std::string_view name) {
  return std::ranges::none_of(reportingPackages, [&](std::string_view package) { return name.starts_with(package); });
}

/// What the listener's methods of this name call on what they are given. Nothing if they may do anything with it.
std::optional<std::vector<std::string_view>> callsIn(const Listener& listener, std::string_view method) {
  if (!listener.type || std::ranges::any_of(outsideSupertypesOf(*listener.type), isUnknownLibrary) ||
      std::ranges::any_of(reflection::withSupertypes(*listener.type), &ClassDecl::isIncomplete))
    return {};
  const std::vector<const MethodDecl*> methods = reflection::implementationsOf(*listener.type, method);
  return methods.empty() ? std::nullopt : reflection::callsOnFirstParameter(*listener.type, methods);
}

enum class Changes : uint8_t { Nothing, Providers, Anything };

Changes changesOfTransformer(const Listener& listener) {
  const auto calls = callsIn(listener, "transform");
  if (!calls) return Changes::Anything;
  Changes changes = Changes::Nothing;
  for (const std::string_view call : *calls) {
    if (call.starts_with("get") || call.starts_with("is") || isAmong(otherGetters, call)) continue;
    if (isAmong(providerSetters, call))
      changes = Changes::Providers;
    else if (!isAmong(harmlessSetters, call))
      return Changes::Anything;
  }
  return changes;
}

bool givesProviders(const Listener& listener) {
  const auto calls = callsIn(listener, "transform");
  return calls &&
         std::ranges::any_of(*calls, [](std::string_view call) { return call.starts_with("setDataProvider"); });
}

bool leavesListAlone(const Listener& listener, std::string_view method) {
  const auto calls = callsIn(listener, method);
  return calls && std::ranges::all_of(*calls, [](std::string_view call) { return isAmong(listQueries, call); });
}

bool returnsItsList(const Listener& listener) {
  const auto returnsIt = [](const MethodDecl* method) { return method->body->returnedParameter == size_t{0}; };
  return leavesListAlone(listener, "intercept") &&
         std::ranges::all_of(reflection::implementationsOf(*listener.type, "intercept"), returnsIt);
}

/// For an interceptor that keeps the order of its list.
void noteInterceptor(const Release& release, Assessment& assessment, std::string_view subject) {
  if (release.hasKnownOrderUnderInterceptor()) return;
  assessment.doubt(fmt::format(
      "{} does not reorder tests itself, but with any method interceptor TestNG {} may order tests another way.",
      subject, release.version()));
}

}  // namespace

std::vector<std::string_view> outsideSupertypesOf(const ClassDecl& type) {
  std::vector<std::string_view> names;
  for (const ClassDecl* supertype : reflection::withSupertypes(type)) {
    names.insert(names.end(), supertype->unknownInterfaces.begin(), supertype->unknownInterfaces.end());
    if (!supertype->unknownSuperclass.empty()) names.emplace_back(supertype->unknownSuperclass);
  }
  return names;
}

bool mayChangeSuite(std::string_view name) {
  return isUnknownLibrary(name) &&
         std::ranges::none_of(readingPackages, [&](std::string_view package) { return name.starts_with(package); });
}

bool wantsBody(const MethodDecl& method) {
  const auto isTransformed = [](const Parameter& it) {
    return isAmong(transformedTypes, withoutPackage(it.type.name));
  };
  if (!method.returnsVoid && findTestng(method.annotations, "Factory")) return true;
  if (method.parameters.empty()) return false;
  const bool takesList = (method.name == "intercept" || method.name == "alter") &&
                         withoutPackage(method.parameters.front().type.name) == "List";
  return takesList || std::ranges::any_of(method.parameters, isTransformed);
}

void noteListener(const RunSettings& settings, Unknowns& unknowns, Assessment& assessment, const Listener& listener) {
  const std::string_view name = withoutPackage(listener.name);
  const auto hideChanges = [&](std::string_view what) {
    unknowns.hiddenChanges = fmt::format("the listener {} can change {} at run time", name, what);
    assessment.doubt(fmt::format("The listener {} can change {} at run time.", name, what));
  };
  const bool isEarly = listener.registered == Registered::BeforeDiscovery;
  for (const std::string_view kind : listener.type ? outsideSupertypesOf(*listener.type) : std::vector{listener.name}) {
    if (isEarly && kind.starts_with("org.testng.IAnnotationTransformer")) {
      const Changes changes = changesOfTransformer(listener);
      unknowns.getsProviders = unknowns.getsProviders || givesProviders(listener);
      if (changes == Changes::Anything) hideChanges("annotations");
      if (changes == Changes::Providers)
        unknowns.hiddenProviders = fmt::format("the listener {} can change data providers at run time", name);
    } else if (isEarly && kind == "org.testng.IAlterSuiteListener") {
      if (!leavesListAlone(listener, "alter")) hideChanges("suites");
    } else if (kind == "org.testng.IMethodInterceptor") {
      unknowns.hasInterceptor = true;
      if (listener.name == allureListener || returnsItsList(listener))
        noteInterceptor(settings.release, assessment, fmt::format("The listener {}", name));
      else
        assessment.doubt(fmt::format("The listener {} can reorder or drop tests at run time.", name));
    } else if (isUnknownLibrary(kind)) {
      assessment.doubt(fmt::format("The listener {} may reorder tests: {} is not in the sources.", name, kind));
    }
  }
}

void noteFilterOfGradle(const RunSettings& settings, const StepTable& table, Unknowns& unknowns,
                        Assessment& assessment) {
  unknowns.hasInterceptor = true;
  noteInterceptor(settings.release, assessment, "Gradle's filter for the names of tests");
  const auto needsGroup = [](const Step& step) { return !step.definition->neededGroups.empty(); };
  const bool followsGroups = settings.sortsByGroups() && std::ranges::any_of(table.steps, needsGroup);
  const auto hasMovedOthers = [&](const Step& step) {
    return step.whyNotRun == NotRunReason::NotSelectedByBuild &&
           (step.definition->hasDependencies() || followsGroups || !settings.groupDependencies.empty());
  };
  if (std::ranges::any_of(table.steps, hasMovedOthers))
    assessment.doubt(
        "Gradle's filter drops tests only after TestNG has sorted them, so their dependencies can move the others.");
}

}  // namespace afv::testng
