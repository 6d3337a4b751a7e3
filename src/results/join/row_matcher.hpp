#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/junit/row_names.hpp"
#include "results/join/source_index.hpp"
#include "results/parse/report.hpp"

namespace afv::results {

/// What a row is a result of.
struct RowMatch {
  enum class Kind : uint8_t { Test, Config, Unmatched };

  Kind kind = Kind::Unmatched;
  const KnownClass* known = nullptr;
  std::string_view className;
  std::string_view method;
  bool isOfWholeClass = false;  ///< The row is named for the class, whatever method its trace points to.
};

/// Stands for the method in the id of a class's failure that no method explains.
inline constexpr std::string_view unknownSetUp = "initializationError";

/// Matches the rows that a report files under one class name.
class RowMatcher {
 public:
  RowMatcher(const SourceIndex& index, const ReportFile& file, const ClassRows& rows);

  RowMatch match(const Row& row, const Problem& problem);

  /// The method of this kind that the exception was thrown in, if it is one of the class's.
  std::optional<RowMatch> byTrace(std::string_view trace, RowMatch::Kind kind) const;

  /// Tells apart the runs of one class within one task: by `reportNameSuffix`, by the number of Gradle's file, or by
  /// the class that it is run in.
  std::string_view variant() const { return variant_; }

 private:
  struct NamedTest {
    RowMatch match;
    std::string shownName;
    std::optional<junit::RowPattern> pattern;
    bool hasRows = false;  ///< It has a pattern, or is a factory.
  };

  void findClasses(std::string_view name, std::string_view fileClass);
  RowMatch inFirstClass(RowMatch::Kind kind, std::string_view method) const;
  bool isClassLevel(const Row& row) const;
  std::optional<RowMatch> byMethodName(std::string_view method, const Row& row) const;
  std::optional<RowMatch> byNameWithSpaces(const Row& row) const;
  std::span<const NamedTest> testsShownAs(std::string_view name);
  std::optional<RowMatch> byPhrasedName(std::string_view name);
  std::optional<RowMatch> byDisplayName(std::string_view name);
  RowMatch ofClassLevelFailure(std::string_view trace) const;

  const SourceIndex& index_;
  const ReportFile& file_;
  std::string_view reportedName_;
  std::string_view className_;
  std::string_view variant_;
  std::vector<const KnownClass*> classes_;  ///< Several if they share a display name.
  std::vector<NamedTest> namedTests_;       ///< Made at first need, and sorted by name.
  std::vector<const NamedTest*> patterned_;
};

}  // namespace afv::results
