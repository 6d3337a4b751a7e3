#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "frameworks/testng/testng.hpp"
#include "support/hash_map.hpp"

namespace afv::analysis {

/// The classes that take part in some runs, with the steps that those select. The runs must outlive it.
class SelectedSteps {
 public:
  void add(const testng::RunFindings& run);

  bool hasClass(std::string_view name) const { return byClass_.contains(name); }
  /// Adds the names of the class's selected steps.
  void addStepsOf(std::string_view className, HashSet<std::string_view>& names) const;

 private:
  using Step = std::pair<std::string_view, std::string_view>;  ///< As in RunFindings::selectedSteps.
  using Steps = std::span<const Step>;

  HashMap<std::string_view, std::vector<Steps>> byClass_;
};

}  // namespace afv::analysis
