#pragma once

// Finds the steps that dependsOnMethods and dependsOnGroups entries name.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/testng/plan/plan.hpp"

namespace afv::testng {

/// An entry split at its last dot, after a bare name has been qualified.
struct Query {
  std::string_view owner;
  std::string_view name;
  bool isQualified = false;
};

Query queryOf(const Entry& entry);

class Matcher {
 public:
  /// Where to look.
  enum class Pool : uint8_t { OwnClass, WholePlan };
  /// Which steps count.
  enum class Sight : uint8_t { AsTestng, All };

  struct Matches {
    std::vector<StepIndex> steps;
    bool fellBack = false;                ///< They were found with the class's name in place of the qualifier.
    const Pattern* badPattern = nullptr;  ///< Invalid, or undecided.
  };

  explicit Matcher(Plan& plan) : plan_(plan) {}

  /// A test's entry matches tests, and that of a configuration method matches others of its kind in its class.
  Matches find(StepIndex dependent, const Entry& entry, Pool pool, Sight sight = Sight::AsTestng);

  /// The tests in any state with exactly this declaring class and name, or for a bare name with that name.
  std::span<const StepIndex> exactly(Query query);

 private:
  struct Search {
    StepIndex dependent;
    Pool pool;
    Sight sight;
  };

  void collect(const Search& search, Query query, bool isPlain, Matches& matches);
  bool isVisible(const Search& search, StepIndex candidate) const;
  bool matchesPattern(Pattern& pattern, bool isQualified, StepIndex candidate);

  Plan& plan_;
  std::string qualifiedName_;
};

/// The tests of each group, in any state.
class GroupIndex {
 public:
  explicit GroupIndex(Plan& plan);

  std::span<const std::string_view> names() const { return names_; }
  std::span<const StepIndex> membersOf(uint32_t group) const { return members_[group]; }
  /// Valid until the next call.
  std::span<const uint32_t> matching(const Entry& entry);
  /// The test's own entries, and those that `<dependencies>` gives its groups.
  std::vector<const Entry*> neededBy(StepIndex test) const;

 private:
  std::vector<uint32_t> matchingDots(std::string_view text);

  Plan& plan_;
  std::vector<std::string_view> names_;
  std::vector<std::vector<StepIndex>> members_;
  HashMap<std::string_view, uint32_t> indexOf_;
  HashMap<std::string_view, std::vector<uint32_t>> matching_;
  /// For each way to place dots in a name: the groups, by their names with dots in those places.
  HashMap<std::string, HashMap<std::string, std::vector<uint32_t>>> byDots_;
  HashMap<std::string_view, const XmlGroup*> xmlDependencies_;
};

}  // namespace afv::testng
