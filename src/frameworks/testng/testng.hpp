#pragma once

// TestNG's rules. Every function here may run on several threads at once.

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "frameworks/testng/build_settings.hpp"
#include "model/analysis.hpp"
#include "support/hash_map.hpp"
#include "support/text_source.hpp"

namespace afv::testng {

/// TestNG's annotations, listener interfaces and injected types.
std::span<const LibraryType> libraryTypes();

/// One release for each way in which those before the default one differ from it, the most used first.
std::span<const std::string_view> olderReleases();

/// Whether the tests of a run are listed in RunFindings::tests.
enum class TestListing : uint8_t {
  No,
  Yes,
  Only,  ///< And nothing else is worked out.
};

/// Whether the rules look into the body of this method: it is a factory, or may be part of a listener.
bool wantsBody(const MethodDecl& method);

struct Options {
  std::string version;  ///< As the user or the build gave it; empty for the default.
  Detail detail = Detail::Flows;
  bool hasSuites = false;  ///< Suite files of the module are checked too, and have the say on parameters.
  TestListing listing = TestListing::No;
  const BuildSettings* build = nullptr;  ///< Null unless a build's task starts the run.
  /// Sorted by name. Another run reports the unknown constants of these classes, which can be many thousands.
  std::span<const ClassDecl* const> classesOfModuleRun{};
  const HashSet<const ClassDecl*>* wholeClasses = nullptr;  ///< These keep all their nodes with `Detail::Faults`.
};

/// A test of a class that takes part in a run.
struct ListedTest {
  const ClassDecl* runningClass = nullptr;
  const MethodDecl* method = nullptr;
  bool isSelected = false;
  bool mayRun = false;  ///< It is selected, or only the filters' verdict on unknown groups leaves it out.
};

struct RunFindings : Findings {
  std::vector<ListedTest> tests;
  std::vector<const ClassDecl*> classes;  ///< Those that take part, whatever `listing` is.
  /// The running class and the name of each selected step, whatever `listing` is.
  std::vector<std::pair<std::string_view, std::string_view>> selectedSteps;
  std::vector<SuiteTest> suiteTests;  ///< Listed along with the tests.
  std::string whyOthersMayRun;        ///< A phrase; empty if no test of the sources can run without being selected.
};

/// Throws UserError unless the text is a TestNG version.
void requireVersion(std::string_view version);

/// What all modules and suites of some declarations share.
class Inventory;

/// Reads the classes, on all cores. The declarations must outlive the inventory; the findings need only them. `read` is
/// for the few questions that only a class's text can answer.
std::shared_ptr<const Inventory> takeInventory(const Declarations& declarations, TextSource read,
                                               std::span<const std::string> javaFiles);

/// One scope of the module's classes, or none if they hold no TestNG method. `classes` are sorted by name, and include
/// abstract ones and ones without tests. Layers are left at 0. With `Detail::Faults` its nodes are only the first
/// test of each class and those that take part in a dependency on a group or on another class.
RunFindings analyseModule(const Inventory& inventory, const Module& module, std::span<const ClassDecl* const> classes,
                          const Options& options);

/// The scopes that come of the classes which the task of `options.build` picks, given in its order. There are several
/// if it runs each class alone, or if classes name a suite or a `<test>` of their own.
RunFindings analysePickedClasses(const Inventory& inventory, const Module& module,
                                 std::span<const ClassDecl* const> classes, const Options& options);

/// A suite file with the files that it includes.
struct Suite;

/// Never null: what is wrong with the file is reported by `analyseSuite`.
std::shared_ptr<const Suite> loadSuite(std::string_view path, const TextSource& read);

/// The classes that the suite names, listeners included. They are added to the declarations even if they hold no tests.
std::vector<std::string_view> classesNamedBy(const Suite& suite);

/// The suite file and all that it includes. Those get its parameters, so they are not to be judged on their own.
std::vector<std::string_view> filesOf(const Suite& suite);

/// Why some of its files are not read: they are YAML, damaged or too large.
std::vector<Diagnostic> unreadFilesOf(const Suite& suite);

/// One scope for each `<test>`, in running order. `module` is the one that holds the suite file.
RunFindings analyseSuite(const Inventory& inventory, const Module& module, const Suite& suite, const Options& options);

}  // namespace afv::testng
