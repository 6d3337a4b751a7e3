#pragma once

// TestNG's rules. Every function here may run on several threads at once.

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/analysis.hpp"
#include "support/text_source.hpp"

namespace afv::testng {

/// TestNG's annotations, listener interfaces and injected types.
std::span<const LibraryType> libraryTypes();

/// Whether the rules look into the body of this method: it is a factory, or may be part of a listener.
bool wantsBody(const MethodDecl& method);

struct Options {
  std::string version;  ///< As the user or the build gave it; empty for the default.
  Detail detail = Detail::Flows;
  bool hasSuites = false;  ///< Suite files of the module are checked too, and have the say on parameters.
};

/// Throws UserError unless the text is a TestNG version.
void requireVersion(std::string_view version);

/// What all modules and suites of some declarations share.
class Inventory;

/// Reads the classes, on all cores. The declarations must outlive the inventory; the findings need only them.
std::shared_ptr<const Inventory> takeInventory(const Declarations& declarations);

/// One scope of the module's classes, or none if they hold no TestNG method. `classes` are sorted by name, and include
/// abstract ones and ones without tests. Layers are left at 0. With `Detail::Faults` its nodes are only the first
/// test of each class and those that take part in a dependency on a group or on another class.
Findings analyseModule(const Inventory& inventory, const Module& module, std::span<const ClassDecl* const> classes,
                       const Options& options);

/// A suite file with the files that it includes.
struct Suite;

/// Never null: what is wrong with the file is reported by `analyseSuite`.
std::shared_ptr<const Suite> loadSuite(std::string_view path, const TextSource& read);

/// The classes that the suite names, listeners included. They are added to the declarations even if they hold no tests.
std::vector<std::string_view> classesNamedBy(const Suite& suite);

/// The suite file and all that it includes. Those get its parameters, so they are not to be judged on their own.
std::vector<std::string_view> filesOf(const Suite& suite);

/// One scope for each `<test>`, in running order. `module` is the one that holds the suite file.
Findings analyseSuite(const Inventory& inventory, const Module& module, const Suite& suite, const Options& options);

}  // namespace afv::testng
