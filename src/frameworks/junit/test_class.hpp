#pragma once

// What one JUnit engine makes of one class.

#include <string>
#include <string_view>
#include <vector>

#include "model/declarations.hpp"

namespace afv::junit {

using Methods = std::vector<const MethodDecl*>;

struct TestMethod {
  const MethodDecl* method = nullptr;
  bool isDisabled = false;
  bool isSequenced = false;  ///< The source asks for its place in the order.
  std::vector<std::string_view> groups;
};

/// The methods that have one set-up or tear-down annotation.
struct ConfigMethods {
  std::string_view annotation;  ///< Its binary name.
  Methods methods;
};

/// All its lists are in running order.
struct TestClass {
  const ClassDecl* declaration = nullptr;
  bool isDisabled = false;
  std::vector<std::string_view> groups;
  std::vector<TestMethod> tests;
  ConfigMethods beforeAll;
  ConfigMethods beforeEach;
  ConfigMethods afterEach;
  ConfigMethods afterAll;
  std::vector<const ClassDecl*> nested;
  std::string_view orderedBy;  ///< The annotation that sets the sequence.
  std::vector<std::string> doubts;
  const Value* methodOrderer = nullptr;  ///< What its `@TestMethodOrder` names, or that of a class around it.
};

TestClass readJUnit4Class(const ClassDecl& declaration);
/// `version` is empty if it is unknown. `outerOrderer` is the `methodOrderer` of the class that it is `@Nested` in.
TestClass readJupiterClass(const ClassDecl& declaration, std::string_view version, const Value* outerOrderer = nullptr);

/// The methods that a class declares, in JUnit's default order: by the hash code of their names.
Methods methodsByHash(const ClassDecl& declaration);

}  // namespace afv::junit
