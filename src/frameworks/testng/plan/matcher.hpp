#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/name_search.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "graph/digraph.hpp"
#include "support/hash_map.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {

/// An entry split at its last dot, after a bare name has been qualified.
struct Query {
  std::string_view owner;
  std::string_view name;
  bool isQualified = false;
};

Query queryOf(const Entry& entry);

/// Finds the steps that `dependsOnMethods` entries name. It indexes the table as it is asked, so the table must have
/// all its steps by the first question, and one thread at a time may ask.
class Matcher {
 public:
  /// Where to look.
  enum class Within : uint8_t { OwnClass, WholePlan };
  /// Which steps count: those that TestNG can find, or also those that do not run or that it overlooks.
  enum class Candidates : uint8_t { SeenByTestng, All };

  struct Matches {
    std::vector<StepNumber> steps;
    bool fellBack = false;                ///< They were found with the class's name in place of the qualifier.
    const Pattern* badPattern = nullptr;  ///< Invalid, or undecided.
  };

  Matcher(const Context& context, const StepTable& table) : context_(context), table_(table) {}

  /// A test's entry matches tests, and that of a configuration method matches others of its kind in its class.
  Matches find(StepNumber dependent, const Entry& entry, Within within,
               Candidates candidates = Candidates::SeenByTestng) const;

  /// The tests in any state with exactly this declaring class and name, or for a bare name with that name.
  std::span<const StepNumber> exactly(Query query) const;

 private:
  struct MatchRequest {
    StepNumber dependent;
    Within within;
    Candidates candidates;
  };

  /// `isPlain` tells that the query is a name, and not a pattern.
  void collect(const MatchRequest& request, Query query, bool isPlain, Matches& matches) const;
  std::vector<StepNumber> possibleMatchesOf(std::string_view pattern) const;
  bool isVisible(const MatchRequest& request, StepNumber candidate) const;
  bool matchesPattern(Pattern& pattern, bool isQualified, StepNumber candidate) const;

  const Context& context_;
  const StepTable& table_;
  mutable std::optional<graph::Adjacency> byHash_;                     ///< The tests, by the hash of their names.
  mutable HashMap<std::string_view, std::vector<StepNumber>> byName_;  ///< Sorted by declaring class.
  mutable HashMap<const Pattern*, std::vector<StepNumber>> byPattern_;
  mutable std::optional<NameSearch> nameSearch_;
  mutable std::string qualifiedName_;  ///< A buffer, to spare an allocation for each match.
};

}  // namespace afv::testng
