#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {

/// The tests of each group, in any state.
class GroupIndex {
 public:
  GroupIndex(const Context& context, const StepTable& table);

  /// A group is known by its place in this list.
  std::span<const std::string_view> names() const { return names_; }
  std::span<const StepNumber> membersOf(uint32_t group) const { return members_[group]; }
  /// The groups that a `dependsOnGroups` entry names. Valid until the next call.
  std::span<const uint32_t> matching(const Entry& entry);
  /// The test's own entries, and those that `<dependencies>` gives its groups.
  std::vector<const Entry*> neededBy(StepNumber test) const;

 private:
  std::vector<uint32_t> matchingDots(std::string_view text);

  const Context& context_;
  const StepTable& table_;
  std::vector<std::string_view> names_;
  std::vector<std::vector<StepNumber>> members_;
  HashMap<std::string_view, uint32_t> indexOf_;
  HashMap<std::string_view, std::vector<uint32_t>> matching_;
  /// For each way to place dots in a name: the groups, by their names with dots in those places.
  HashMap<std::string, HashMap<std::string, std::vector<uint32_t>>> byDots_;
  HashMap<std::string_view, const XmlGroup*> xmlDependencies_;
};

}  // namespace afv::testng
