#pragma once

#include <deque>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "model/analysis.hpp"
#include "results/find/report_files.hpp"
#include "support/hash_map.hpp"

namespace afv::results {

/// A running class of the analysis, with its nodes from all scopes.
struct KnownClass {
  const ClassDecl* declaration = nullptr;
  std::string_view module;
  TaskSet runningTasks = 0;     ///< Those that run any of its tests.
  TaskSet reorderingTasks = 0;  ///< Those of its module that change Jupiter's default order.
  bool isTestNg = false;
  bool isContext = true;  ///< It was not asked for, and only some of its methods have nodes.
  HashMap<std::string_view, const TestNode*> nodes;
  HashSet<std::string_view> repeatedMethods;  ///< Those that run in several `<test>`s of the named suite files.

  const TestNode* find(std::string_view method) const {
    const auto found = nodes.find(method);
    return found == nodes.end() ? nullptr : found->second;
  }
};

/// Finds the classes that a report speaks of. Any thread may use it.
class SourceIndex {
 public:
  explicit SourceIndex(const Analysis& analysis);

  /// Null if the analysis has no such class, or only one that belongs to another module than the report.
  const KnownClass* find(std::string_view name, const ReportFile& report) const;

  /// The classes that are declared in the top-level class of `name` or of its superclasses, or are that class.
  std::vector<const KnownClass*> familyOf(std::string_view name, const ReportFile& report) const;

  /// The JUnit classes that Surefire can report under this name: a display name, alone or after those of the outer
  /// classes.
  std::vector<const KnownClass*> classesShownAs(std::string_view name, const ReportFile& report) const;

  /// The names of the `<test>`s that run the class one after the other, in the task that wrote the report.
  std::span<const std::string_view> suiteTestsOf(const KnownClass& known, const ReportFile& report) const;

  /// The classes that inherit this configuration method.
  std::vector<const KnownClass*> classesInheriting(std::string_view declaringClass, std::string_view method,
                                                   const ReportFile& report) const;

  /// The first class that has this `@BeforeSuite` or `@BeforeTest` method; null if it is no such method.
  const KnownClass* ownerOfSuiteSetUp(std::string_view declaringClass, std::string_view method,
                                      const ReportFile& report) const;

  /// Whether the analysis has a class of the same name in another module.
  bool isInSeveralModules(const KnownClass& known) const;

  /// All classes of this name in the sources, whether they were analysed or not.
  std::span<const std::unique_ptr<ClassDecl>> declarationsOf(std::string_view name) const;

  const Analysis& analysis() const { return analysis_; }

 private:
  void addNode(KnownClass& known, const TestNode& node, const Scope& scope);
  void addSuiteTests(const Analysis& analysis);
  void addSuiteTest(const Scope& scope, const Module& module);
  void addShownNames(const KnownClass& known);

  const Analysis& analysis_;
  HashMap<std::string, std::vector<const KnownClass*>> byShownName_;
  std::map<std::tuple<const ClassDecl*, std::string_view, TaskSet>, std::vector<std::string_view>> suiteTests_;
  std::span<const std::unique_ptr<ClassDecl>> declarations_;
  std::deque<KnownClass> classes_;
  HashMap<std::string_view, std::vector<const KnownClass*>> byName_;
  HashMap<std::string_view, std::vector<const KnownClass*>> byTopLevelName_;
  HashMap<std::string_view, std::vector<const KnownClass*>> bySuiteSetUp_;  ///< By the method's name.
};

}  // namespace afv::results
