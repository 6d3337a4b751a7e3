#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "results/join/file_results.hpp"
#include "results/join/row_matcher.hpp"
#include "support/hash_map.hpp"

namespace afv::results {

/// Finds a method's entry in a list by its id. The table holds only positions, as one class can have a million methods.
class TotalsById {
 public:
  explicit TotalsById(std::vector<MethodTotals>& list)
      : list_(&list), positions_(0, HashOfId{&list}, HaveOneId{&list}) {}

  void expect(size_t rowCount) {
    list_->reserve(rowCount);
    positions_.reserve(rowCount);
  }

  /// A new entry gets its own copy of the id, in `text`.
  MethodTotals& findOrAdd(StepIdView id, TextStore& text) {
    if (const auto found = positions_.find(id); found != positions_.end()) return (*list_)[*found];
    list_->push_back({.id = StepIdView(text.keep(id.text()))});
    positions_.insert(static_cast<uint32_t>(list_->size() - 1));
    return list_->back();
  }

 private:
  struct HashOfId {
    const std::vector<MethodTotals>* list;

    size_t operator()(StepIdView id) const { return Hash<std::string_view>()(id.text()); }
    size_t operator()(uint32_t position) const { return (*this)((*list)[position].id); }
  };

  struct HaveOneId {
    using is_transparent = void;  // NOLINT(readability-identifier-naming): the table looks for this name.

    const std::vector<MethodTotals>* list;

    static StepIdView idOf(StepIdView id) { return id; }
    StepIdView idOf(uint32_t position) const { return (*list)[position].id; }
    bool operator()(auto a, auto b) const { return idOf(a) == idOf(b); }
  };

  std::vector<MethodTotals>* list_;
  tsl::robin_set<uint32_t, HashOfId, HaveOneId> positions_;
};

/// Rolls up the rows that are filed under one name and belong to one class.
class ClassCollector {
 public:
  /// `variant` is as RowMatcher::variant.
  ClassCollector(FileResults& file, const ClassRows& filed, const RowMatch& match, std::string_view variant);

  ClassCollector(const ClassCollector&) = delete;
  ClassCollector& operator=(const ClassCollector&) = delete;

  void expect(size_t rowCount) { tests_.expect(rowCount); }

  /// `label` is as ProblemText::label.
  void add(const RowMatch& match, const Row& row, const Problem& problem, std::string_view label = {});

  /// Adds the class to the file's.
  void finish();

 private:
  void addSetUpTime(const RowMatch& match, const Row& row);
  bool isCountedByName(const RowMatch& match, const Row& row) const;
  MethodTotals& totalsOf(TotalsById& index, std::string_view method);
  void addProblem(MethodTotals& totals, ProblemText::Kind kind, const Problem& problem, std::string_view label) const;
  void addRow(MethodTotals& totals, const Row& row, const Problem& problem, std::string_view label) const;

  FileResults* file_;
  ClassResults results_;
  bool hasProblems_ = false;  ///< Until a row does not pass, each counts, whatever its name.
  std::string idBuffer_;      ///< Spares each row an allocation.
  TotalsById tests_{results_.tests};
  TotalsById configs_{results_.configs};
  TotalsById unmatchedFailures_{results_.unmatchedFailures};
};

}  // namespace afv::results
