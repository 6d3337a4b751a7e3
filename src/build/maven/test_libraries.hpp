#pragma once

#include <map>
#include <optional>
#include <string>

#include "build/maven/reactor.hpp"

namespace afv::build {

/// The test frameworks among a module's dependencies. It follows them through their poms only when a question cannot
/// be answered from the module's own. It is for one thread.
class TestLibraries {
 public:
  TestLibraries(const Reactor& reactor, const EffectivePom& module);

  /// The version of `group:name`, which is empty if it is not known. Nothing if the module does not have it.
  std::optional<std::string> findVersion(const std::string& library);
  bool has(const std::string& library) { return findVersion(library).has_value(); }
  /// Empty if dependencyManagement does not plainly state one.
  std::string managedTestNgVersion() const;
  /// A phrase on why there may be a test framework that `has` denies; empty if there is no real reason.
  const std::string& doubt();

 private:
  std::string definiteVersionOf(const Coordinate& library) const;
  void add(const Coordinate& library);
  void followDependencies();

  const Reactor& reactor_;
  const EffectivePom& module_;
  std::map<std::string, std::string> versions_;
  bool isFollowed_ = false;
  std::string doubt_;
};

/// Whether, under every profile, all of the module's libraries for tests have the scope `test`. If it `hasTests`, it
/// must declare such a library.
bool hasFrameworksOnlyForTests(const Reactor& reactor, const EffectivePom& module, bool hasTests);

}  // namespace afv::build
