#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {

/// The methods that run before the first test of a group and after its last.
class GroupMethods {
 public:
  GroupMethods(const Context& context, const StepTable& table, const Dependencies& dependencies, Assessment& assessment,
               std::span<const StepNumber> tests);

  /// The methods to call before the test, and after it. Ask once for each test that runs, in running order.
  std::vector<StepNumber> takeBefore(StepNumber test);
  std::vector<StepNumber> takeAfter(StepNumber test);

 private:
  struct GroupState {
    size_t testsLeft = 0;
    std::vector<StepNumber> before;
    std::vector<StepNumber> after;
  };

  std::vector<StepNumber> methodsOf(const RunningClass& running, const Dependencies& dependencies);
  void addOtherKinds(const RunningClass& running, std::vector<StepNumber>& configs);
  void add(StepNumber config);
  std::vector<std::string_view> groupsInHashOrder(StepNumber test) const;
  void sortByHash(std::vector<StepNumber>& configs, StepNumber test);

  const Context& context_;
  const Release& release_;
  const StepTable& table_;
  Assessment& assessment_;
  HashMap<std::string_view, GroupState> groups_;  ///< Empty if there are no group methods.
};

}  // namespace afv::testng
