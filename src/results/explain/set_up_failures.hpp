#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "results/join/merge.hpp"
#include "support/hash_map.hpp"

namespace afv::results {

/// A skip that says nothing of its reason, as older Gradle writes them all.
bool isUnexplainedSkip(const MethodResult& result, const Problem& reason);

/// The failures of configuration methods, by the exception that the tests they skip carry.
class SetUpFailures {
 public:
  explicit SetUpFailures(const MergedResults& merged);

  /// The id of the failure that a test was skipped for; empty if there is none.
  StepIdView causeOf(const MethodResult& test, const Problem& reason);

  /// The set-up method of the test's class that asked to be skipped, if that explains the reason; else null.
  const MethodTotals* skippedSetUpOf(const MethodResult& test, const Problem& reason) const;

 private:
  /// A failed test that may be a set-up method. Every test of a run can be one, so its key is not kept.
  struct PossibleSetUp {
    size_t keyHash;
    uint32_t test;
    bool withType;
  };

  void add(const MethodResult& failure, const Problem& problem, std::string_view reach);
  void findPossibleSetUps();
  StepIdView possibleSetUpWithKey(const std::string& key) const;
  StepIdView causeOfBareSkip(const MethodResult& test) const;

  HashMap<std::string, StepIdView> ids_;  ///< By context, the classes that it can skip, and exception.
  HashMap<const ClassResults*, const MethodTotals*> skippedByClass_;
  HashMap<const ClassResults*, StepIdView> firstByClass_;
  HashMap<std::string_view, StepIdView> silentByFolder_;  ///< Failures without a message that can skip any class.
  std::span<const MethodResult> tests_;
  std::vector<PossibleSetUp> possibleSetUps_;  ///< Found at first need, and sorted.
  bool arePossibleSetUpsFound_ = false;
};

}  // namespace afv::results
