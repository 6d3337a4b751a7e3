#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hidden/class_code.hpp"

namespace afv::hidden {

/// Some methods and all that call them, directly or not, sorted by role. Tear-down is left out.
struct Callers {
  std::vector<Method> tests;
  std::vector<Method> setUp;
  std::vector<Method> helpers;
  std::vector<Method> uncalled;  ///< Those of the helpers that nothing calls but helpers of their own name.
};

enum class Search : uint8_t {
  InBases,  ///< Of the class's own calls, only those of `super` are seen, which needs no reading.
  Everywhere,
};

struct CallerOptions {
  Search search = Search::Everywhere;
  bool stopsAtSetUp = false;
  bool followsTests = false;  ///< A test is rarely called by other code, and each costs a search.
};

/// Looks in the classes that `code` sees. Calls are told apart by their names alone.
Callers callersOf(const ClassCode& code, std::span<const Method> methods, CallerOptions options);

/// Whether the class's own methods call one of these.
bool callsAnyOf(const ClassCode& code, std::span<const Method> methods, Search search);

}  // namespace afv::hidden
