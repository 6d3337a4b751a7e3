#pragma once

// What TestNG and JUnit do with the methods, fields and objects of a test class, as far as its fields' values go.

#include <cstdint>
#include <string_view>

#include "model/scope.hpp"

namespace afv::sharing {

enum class Role : uint8_t {
  Helper,  ///< No framework is known to call it.
  Test,
  SetUp,  ///< It runs before the tests. So do constructors, data providers and factories.
  AroundEachTest,
  TearDown,  ///< It runs after the tests.
};

/// Whether what the method assigns may be there when a test starts, with no other test run.
constexpr bool preparesTests(Role role) { return role == Role::SetUp || role == Role::AroundEachTest; }

/// The role that the method has by its own annotations, or by those of its class.
Role roleOf(const MethodDecl& method);

/// Whether a library may fill a field, or call a method, that has this annotation.
bool mayInject(std::string_view annotation);

/// Whether all tests of the class run on one object. JUnit makes one for each test, unless it is told not to.
bool keepsOneObject(Framework framework, const ClassDecl& type);

/// Whether that may be so under a framework whose tests the class has, inherits, or sees in a class around it.
bool mayKeepOneObject(const ClassDecl& type);

}  // namespace afv::sharing
