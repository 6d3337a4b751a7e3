#pragma once

// What is worth telling about a run, for every format that tells it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/analysis.hpp"
#include "results/explain/outcome_text.hpp"
#include "results/explain/overlay.hpp"

namespace afv::results {

/// One way in which a cause failed, and where.
struct PlacedFailure : FailureText {
  std::string_view file;  ///< Where the test's own code failed, or else its declaration; empty without sources.
  uint32_t line = 0;
  std::string_view frameClass;  ///< Without sources, the class that `line` is in.
  Location declaration{};       ///< Of its method, or else of its class; empty without sources.
};

/// A failure that nothing else in the run explains.
struct RootCause {
  enum class Kind : uint8_t { Test, Configuration, Unmatched };

  Kind kind = Kind::Test;
  const TestOutcome* outcome = nullptr;
  std::string_view scenario;  ///< Each of Cucumber's is a cause of its own.
  std::vector<PlacedFailure> failures;
  std::vector<const TestOutcome*> blocked;
};

/// The first few of a list, and how many it has in all.
template <class Item>
struct Excerpt {
  std::vector<Item> items;
  size_t total = 0;
};

struct Digest {
  RunSummary summary;
  Excerpt<RootCause> causes;  ///< Those that blocked the most come first.
  Excerpt<const TestOutcome*> flaky;
  Excerpt<const TestOutcome*> skipped;  ///< Not for a failure.
  std::vector<const TestOutcome*> slowest;
  std::vector<std::string> caveats;  ///< Sentences on what is unmatched or from an older run.
};

Digest digestOf(const TestRunData& run, const Analysis& analysis);

/// Every failure of the run with its places, in no order and without what it blocked.
std::vector<RootCause> allCausesOf(const TestRunData& run, const Analysis& analysis);

/// The innermost line of a trace that lies in the running class, its base classes or the class that declares the
/// method, which may be null. Only the span's `line` is set.
std::optional<Location> ownLineOf(std::string_view trace, const ClassDecl& runningClass, const MethodDecl* method);

/// The name of its scenario, or else of its method.
std::string nameOf(const RootCause& cause);

/// Why a test was skipped or retried. TestNG's sentence on dependencies comes to its point too late for one line.
std::string shortReasonOf(const TestOutcome& outcome);

/// As "set-up" or "1 of 5 rows failed", with anything else that belongs beside a cause's name.
std::vector<std::string> remarksOn(const RootCause& cause);

}  // namespace afv::results
