#pragma once

#include <string_view>

#include "frameworks/testng/testng.hpp"
#include "support/hash_map.hpp"

namespace afv::sharing {

/// What suite files add to the order and the dependencies that the classes themselves state.
class SuiteOrders {
 public:
  /// The suite must outlive this.
  void add(const testng::Suite& suite);

  /// Whether a suite lists the class's methods, which then run as they are listed.
  bool ordersMethodsOf(const ClassDecl& type) const { return ordered_.contains(type.name); }
  /// Whether a suite may run only some of the class's tests, by their names.
  bool picksMethodsOf(const ClassDecl& type) const { return pickedFrom_.contains(type.name); }
  /// Whether a suite makes one of the test's groups depend on another.
  bool givesPrerequisitesTo(const TestNode& test) const;

 private:
  HashSet<std::string_view> ordered_;
  HashSet<std::string_view> pickedFrom_;
  HashSet<std::string_view> groups_;
};

}  // namespace afv::sharing
