// A comparison in words, flow by flow. Text, Markdown and the page only arrange it.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "changes/comparison.hpp"
#include "render/changes/statements.hpp"

namespace afv::render {

/// One class, or several with the very same changes, as those that inherit from a changed class have.
struct ChangedFlows {
  std::vector<changes::ClassNumber> classes;  ///< Sorted by name.
  std::vector<ChangeLine> lines;
};

struct ChangeReport {
  const changes::Comparison& comparison;
  std::string title;  ///< As "since main".
  bool wantsAll = false;
  std::vector<Statement> statements;
  std::vector<ChangedFlows> flows;  ///< The gravest first.

  const ClassDecl& classOf(changes::ClassNumber number) const { return comparison.pairs.classes()[number].latest(); }
};

/// Unless `wantsAll`, long lists of names are cut.
ChangeReport reportOf(const changes::Comparison& comparison, std::string title, bool wantsAll);

/// The one sentence that sums it up, as "Changes since main: 2 tests stop running, 1 test added."
std::string summaryOf(const ChangeReport& report);

/// The name of one class, or of the first few with their count.
std::string headingOf(const ChangeReport& report, const ChangedFlows& flows);

/// The new errors and warnings. Unless the report wants all, those of one cause are one.
std::vector<Diagnostic> faultsOf(const ChangeReport& report);

}  // namespace afv::render
