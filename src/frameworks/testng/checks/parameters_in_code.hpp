#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// The parameters that the code of a suite sets as it runs: its classes, its listeners, and the helpers that those
/// name. The runs of a suite share one. It reads no file until a parameter is missed.
class ParametersInCode {
 public:
  /// The calls of `sets` that follow are for another run of the suite.
  void startRun() { hasRun_ = false; }
  bool sets(const Context& context, const StepTable& table, std::string_view name);

  /// After `sets`: why code that we cannot read may set any; empty if there is none.
  const std::string& doubt() const { return doubt_; }
  /// After `sets`: the same for a class that does not use TestNG. That is costly, so ask only before raising an error.
  std::string doubtAboutOtherClasses(const Context& context, std::string_view name);

 private:
  void addSuite(const Context& context);
  void addListener(const Context& context, std::string_view name, const ClassDecl* type);
  void addClass(const Context& context, const ClassDecl& start);
  void addSource(const Context& context, const ClassDecl& type);

  bool hasSuite_ = false;
  bool hasRun_ = false;
  HashSet<const ClassDecl*> seen_;
  std::set<std::string, std::less<>> names_;
  std::string doubt_;
  std::vector<std::string> unsearchedSources_;  ///< Of the classes in `seen_`.
  HashSet<std::string_view> namedSetters_;      ///< The files of those that the other sources name.
};

}  // namespace afv::testng
