#pragma once

// What is worth telling about a run, for every format that tells it.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/analysis.hpp"
#include "results/explain/overlay.hpp"

namespace afv::results {

/// A failure that nothing else in the run explains.
struct RootCause {
  enum class Kind : uint8_t { Test, Configuration, Unmatched };

  Kind kind = Kind::Test;
  const TestOutcome* outcome = nullptr;
  const TestNode* node = nullptr;  ///< Null if the sources do not hold the method.
  std::vector<const TestOutcome*> blocked;
  uint32_t neverStarted = 0;  ///< JUnit writes no rows for the tests of a class whose set-up failed.
  std::string_view file;      ///< Where the test's own code failed, or else its declaration; empty without sources.
  uint32_t line = 0;
  std::string_view frameClass;  ///< Without sources, the class that `line` is in.

  size_t takenDown() const { return blocked.size() + neverStarted; }
};

/// The first few of a list, and how many it has in all.
template <class Item>
struct Excerpt {
  std::vector<Item> items;
  size_t total = 0;
};

struct Digest {
  RunSummary summary;
  Excerpt<RootCause> causes;  ///< Those that took down the most come first.
  Excerpt<const TestOutcome*> flaky;
  Excerpt<const TestOutcome*> skipped;  ///< Not for a failure.
  std::vector<const TestOutcome*> slowest;
  std::vector<std::string> caveats;  ///< Sentences on what is unmatched, out of date or unread.
};

Digest digestOf(const TestRunData& run, const Analysis& analysis);

/// An id without its package, but with its module where that tells it apart.
std::string shortNameOf(const TestOutcome& outcome);

/// Why a test was skipped or retried. TestNG's sentence on dependencies comes to its point too late for one line.
std::string_view shortReasonOf(const TestOutcome& outcome);

/// As "set-up" or "4 of 5 rows", with anything else that belongs beside a cause's name.
std::vector<std::string> remarksOn(const RootCause& cause);

}  // namespace afv::results
