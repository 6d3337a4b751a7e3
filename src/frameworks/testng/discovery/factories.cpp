// Adds the classes that `@Factory` methods make, as TestNG's `TestNGClassFinder` does, and notes what factories leave
// open.

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/discovery/discovery.hpp"

namespace afv::testng {
namespace {

constexpr std::string_view anyFactory =
    "Some classes have a @Factory or are made by one, and the order of their instances is known only at run time.";

class FactoryFinder {
 public:
  FactoryFinder(const Context& context, StepTable& table, Unknowns& unknowns, Assessment& assessment)
      : context_(context), table_(table), unknowns_(unknowns), assessment_(assessment) {}

  /// It is a copy, as the list of classes may grow.
  void noteClass(RunningClass running) {
    const auto isFactory = [](const MethodDecl& constructor) {
      return findTestng(constructor.annotations, "Factory") != nullptr;
    };
    if (std::ranges::any_of(running.type().constructors, isFactory)) doubtInstances(running.type());
    for (const Definition* member : running.facts->members) {
      if (member->role != Definition::Role::Factory) continue;
      const MethodBody* body = member->method->body.get();
      if (isSwitchedOff(member->annotation, "enabled")) {
        // It makes nothing, but the classes that are written for it are not blamed for their constructors.
        unknowns_.hasFactory = true;
      } else if (body && !body->returnedClasses.empty()) {
        for (const ClassDecl* made : body->returnedClasses) addMadeClass(running, *made);
      } else {
        unknowns_.hasFactory = true;
        assessment_.doubt(
            fmt::format("{} has a @Factory, whose instances are known only at run time.", running.facts->simpleName));
      }
    }
  }

 private:
  void addMadeClass(const RunningClass& maker, const ClassDecl& made) {
    unknowns_.madeByFactories.insert(&made);
    doubtInstances(made);
    if (inRun_.empty())
      for (const RunningClass& running : table_.classes) inRun_.insert(&running.type());
    const ClassFacts& facts = context_.catalog().factsOf(made);
    const bool takesPart = !facts.tests.empty() || !facts.members.empty() || facts.partlyKnown;
    if (takesPart && inRun_.insert(&made).second)
      table_.classes.push_back({&facts, nullptr, maker.position, maker.isListed});
  }

  void doubtInstances(const ClassDecl& made) {
    assessment_.doubt(fmt::format("A @Factory makes the instances of {}, whose order is known only at run time.",
                                  withoutPackage(made.name)),
                      &made, anyFactory);
  }

  const Context& context_;
  StepTable& table_;
  Unknowns& unknowns_;
  Assessment& assessment_;
  HashSet<const ClassDecl*> inRun_;  ///< Filled when first needed.
};

}  // namespace

void applyFactories(const Context& context, StepTable& table, Unknowns& unknowns, Assessment& assessment) {
  FactoryFinder finder(context, table, unknowns, assessment);
  for (size_t next = 0; next < table.classes.size();) finder.noteClass(table.classes[next++]);
}

}  // namespace afv::testng
