#pragma once

#include <string_view>

#include "frameworks/testng/classes/definition.hpp"
#include "frameworks/testng/suite/suite.hpp"

namespace afv::testng {

/// The note that says what comes of a method that TestNG cannot call.
inline std::string_view consequenceFor(const Definition& definition) {
  if (definition.role == Definition::Role::Factory) return refusesRun;
  return definition.isTest() ? "TestNG fails this test without calling it, and skips those that depend on it"
                             : "TestNG fails this method without calling it, and skips the tests that it sets up";
}

}  // namespace afv::testng
