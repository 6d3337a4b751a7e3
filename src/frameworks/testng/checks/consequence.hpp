#pragma once

#include "frameworks/testng/classes/definition.hpp"
#include "frameworks/testng/suite/suite.hpp"

namespace afv::testng {

/// The note that says what comes of a method that TestNG cannot call.
inline Consequence consequenceFor(const Definition& definition) {
  if (definition.role == Definition::Role::Factory) return refusesRun;
  if (definition.isTest())
    return {"TestNG fails this test without calling it, and skips those that depend on it",
            "if so, this test would fail without being called"};
  return {"TestNG fails this method without calling it, and skips the tests that it sets up",
          "if so, the tests that this method sets up would be skipped"};
}

}  // namespace afv::testng
