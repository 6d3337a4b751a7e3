#pragma once

// What TestNG and JUnit offer against a test that needs another without saying so.

#include <span>
#include <string>
#include <string_view>

#include "model/diagnostic.hpp"
#include "model/scope.hpp"

namespace afv::sharing {

/// A test that reads a field, and the test that assigns it.
struct TestPair {
  NodeIndex writer = 0;
  NodeIndex reader = 0;
};

/// What decides the order of two tests of one class, as "their priorities"; empty if nothing that is written does.
std::string_view whatOrders(const Scope& scope, TestPair pair);

/// A sentence on how to mend it by hand.
std::string adviceFor(const Scope& scope, TestPair pair);

/// For readers of one running class. It mends those that `file` declares, whose text is `text`, where that is safe:
/// TestNG gets the dependencies, and JUnit, which has none, at least an order.
Fix fixFor(const Scope& scope, std::span<const TestPair> pairs, std::string_view file, std::string_view text);

}  // namespace afv::sharing
