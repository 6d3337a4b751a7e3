#pragma once

// The stages that find out what takes part in a run, in the order in which they are called.

#include <span>

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "frameworks/testng/plan/unknowns.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {

/// Lists the concrete classes of a module.
void listModuleClasses(const Context& context, StepTable& table, Assessment& assessment,
                       std::span<const ClassDecl* const> classes);

/// Lists the classes that a build hands over, each with its place in the list, whether or not it has tests.
void listPickedClasses(const Context& context, StepTable& table, Assessment& assessment,
                       std::span<const ClassDecl* const> classes);

/// Lists the classes and packages of the run's `<test>`.
void listSuiteClasses(const Context& context, StepTable& table, Unknowns& unknowns, Assessment& assessment);

/// Lists the classes that factories plainly make, and notes what factories leave open.
void applyFactories(const Context& context, StepTable& table, Unknowns& unknowns, Assessment& assessment);

/// TestNG applies `@Ignore` to a method once, for the first class that has it. So the runs of a suite share this.
struct IgnoreDecisions {
  HashMap<const MethodDecl*, bool> isIgnored;
  HashSet<const ClassDecl*> seenClasses;  ///< Methods of these that `isIgnored` lacks are not ignored.
};

/// Makes a step of each test and configuration method, and applies `enabled` and `@Ignore`.
void addSteps(const Context& context, StepTable& table, Unknowns& unknowns, Assessment& assessment,
              IgnoreDecisions& decisions);

/// Applies the run's group and method filters.
void selectSteps(const Context& context, const Matcher& matcher, StepTable& table, Unknowns& unknowns,
                 Assessment& assessment);

/// Notes what the sources cannot tell: unknown bases and constants, listeners and threads. It does not report
/// the constants of `reportedElsewhere`, which is sorted by name.
void noteUnknowns(const Context& context, const StepTable& table, std::span<const ClassDecl* const> reportedElsewhere,
                  Unknowns& unknowns, Assessment& assessment);

/// Once dependencies are matched: lets the doubts about some classes touch those whose order they can change.
void spreadDoubts(const RunSettings& settings, const StepTable& table, const Dependencies& dependencies,
                  Assessment& assessment);

}  // namespace afv::testng
