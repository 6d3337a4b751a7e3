// Checks that each class has a constructor that TestNG's `SimpleObjectDispenser` can call.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/checks/checks.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

bool isInner(const ClassDecl& type) { return type.outer && !type.isStatic && type.kind == ClassDecl::Kind::Class; }

/// Guice and Lombok, among others, supply what is not written.
bool mayBeSupplied(const ClassDecl& type) {
  const auto supplies = [](const Annotation& annotation) {
    return testngName(annotation) == "Guice" || contains(annotation.type, "ArgsConstructor");
  };
  const auto isAnnotated = [](const MethodDecl& constructor) {
    return !std::ranges::all_of(constructor.annotations, isOnlyForCompilers);
  };
  return std::ranges::any_of(type.constructors, isAnnotated) ||
         std::ranges::any_of(reflection::withSupertypes(type),
                             [&](const ClassDecl* each) { return std::ranges::any_of(each->annotations, supplies); });
}

/// An inner class needs an instance of its outer one. TestNG has that of a test class, and makes any other with a
/// public constructor.
bool lacksOuterInstance(const Context& context, const ClassDecl& outer) {
  const ClassFacts& facts = context.catalog().factsOf(outer);
  if (facts.partlyKnown || mayBeSupplied(outer)) return false;
  if (outer.isAbstract) return true;
  const auto hasTestng = [](const auto& holder) {
    return std::ranges::any_of(holder.annotations, [](const Annotation& each) { return !testngName(each).empty(); });
  };
  for (const ClassDecl* type : reflection::withSupertypes(outer))
    if (hasTestng(*type) || std::ranges::any_of(type->methods, hasTestng)) return false;
  const auto isUsable = [](const MethodDecl& constructor) {
    return constructor.visibility == Visibility::Public && constructor.parameters.empty();
  };
  return isInner(outer) || (outer.constructors.empty() ? outer.visibility != Visibility::Public
                                                       : std::ranges::none_of(outer.constructors, isUsable));
}

/// Empty if nothing in the class itself stands in the way.
std::string obstacleOf(const Context& context, const ClassDecl& type) {
  // An enum that leaves methods to its constants is abstract, and is passed over.
  if (type.kind == ClassDecl::Kind::Enum) {
    const bool mayBeAbstract = !type.interfaces.empty() || !type.unknownInterfaces.empty() ||
                               std::ranges::any_of(type.methods, &MethodDecl::isAbstract);
    return mayBeAbstract ? "" : "it is an enum";
  }
  const auto isUsable = [&](const MethodDecl& constructor) {
    const auto& parameters = constructor.parameters;
    return parameters.empty() || (parameters.size() == 1 && parameters[0].type.dimensions == 0 &&
                                  withoutPackage(parameters[0].type.name) == "String" && !isInner(type));
  };
  if (!type.constructors.empty() && std::ranges::none_of(type.constructors, isUsable))
    return "it has no constructor without arguments, and there is no @Factory";
  // Builds leave inner classes out unless they are told otherwise.
  if (isInner(type) && !context.settings.buildPicksClasses() && lacksOuterInstance(context, *type.outer))
    return fmt::format("it is not static, and TestNG cannot create the {} around it", withoutPackage(type.outer->name));
  return {};
}

void checkCreation(const Context& context, const Unknowns& unknowns, Assessment& assessment,
                   const RunningClass& running) {
  const ClassDecl& type = running.type();
  if (unknowns.mayComeFromFactory(type) || context.settings.options.hasObjectFactory || running.facts->partlyKnown)
    return;
  const std::string obstacle = obstacleOf(context, type);
  if (obstacle.empty() || mayBeSupplied(type)) return;
  // A build does not pick a class that serves only as a base, or that its suite files leave out.
  if (context.settings.buildPicksClasses() &&
      (running.tests().empty() || context.settings.defersToSuites || context.inventory.isExtended(type)))
    return;

  const Location location =
      type.constructors.empty() ? Location{type.file, type.nameSpan} : locationOf(type.constructors.front());
  const Culprit culprit{&type, nullptr};
  const bool isVersion6 = context.settings.release.isVersion6();
  const std::string_view doubt =
      isVersion6 ? "TestNG 6 may silently leave the class out" : std::string_view(unknowns.hiddenTests);
  Diagnostic* diagnostic = context.settings.buildPicksClasses()
                               ? assessment.reporter().openFault(
                                     "cannot-instantiate", "the build may leave this class out", location, culprit)
                               : assessment.refuse("cannot-instantiate", doubt, location, culprit);
  if (!diagnostic) return;
  diagnostic->message = fmt::format("TestNG cannot create {}: {}", running.facts->simpleName, obstacle);
  if (isVersion6)
    addNote(*diagnostic, "none of its tests can run");
  else
    addConsequence(*diagnostic, refusesRun);
}

}  // namespace

void reportUninstantiable(const Context& context, const StepTable& table, const Unknowns& unknowns,
                          Assessment& assessment) {
  for (const RunningClass& running : table.classes) checkCreation(context, unknowns, assessment, running);
}

}  // namespace afv::testng
