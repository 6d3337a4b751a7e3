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

/// All its lists are in running order.
struct TestClass {
  const ClassDecl* declaration = nullptr;
  bool isDisabled = false;
  std::vector<std::string_view> groups;
  std::vector<TestMethod> tests;
  Methods beforeAll;
  Methods beforeEach;
  Methods afterEach;
  Methods afterAll;
  std::vector<const ClassDecl*> nested;
  std::string_view orderedBy;  ///< The annotation that sets the sequence.
  std::vector<std::string> doubts;
};

TestClass readJUnit4Class(const ClassDecl& declaration);
TestClass readJupiterClass(const ClassDecl& declaration);

/// The methods that a class declares, in JUnit's default order: by the hash code of their names.
Methods methodsByHash(const ClassDecl& declaration);

bool haveOneSignature(const MethodDecl& a, const MethodDecl& b);

}  // namespace afv::junit
