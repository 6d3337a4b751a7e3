// Joins the instances of a `@ParameterizedClass`, and parts the `<test>`s that Gradle writes into one file.

#include "results/join/refile.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "frameworks/junit/row_names.hpp"
#include "results/parse/row_names.hpp"
#include "support/containers.hpp"

namespace afv::results {
namespace {

/// The class in a phrased name such as `PayTest [1] card=visa Abroad`; empty for any other name.
std::string_view classOfInstance(std::string_view name, const ReportFile& file, const SourceIndex& index) {
  const size_t open = name.find(" [");
  if (open == std::string_view::npos || !withoutClassIndex(name.substr(0, name.find(']', open) + 1)).ends_with(' '))
    return {};
  const std::vector<const KnownClass*> outers = index.classesShownAs(name.substr(0, open), file);
  if (outers.size() != 1) return name.substr(0, open);
  const ClassDecl* type = outers.front()->declaration;
  for (const ClassDecl* nested : type->nested)
    if (name.ends_with(' ' + std::string(junit::shownNameOf(*nested)))) return nested->name;
  return type->name;
}

void joinInstances(std::vector<ClassRows>& classes, const ReportFile& file, const SourceIndex& index) {
  HashMap<std::string_view, ClassRows*> firstInstances;
  for (ClassRows& filed : classes) {
    const std::string_view className = classOfInstance(filed.className, file, index);
    if (className.empty()) continue;
    filed.className = className;
    if (const auto [first, isNew] = firstInstances.try_emplace(className, &filed); !isNew)
      append(first->second->rows, std::exchange(filed.rows, {}));
  }
}

/// The rows of each pass through the class. A pass ends where a test starts over: Gradle numbers its rows from 0.
std::vector<std::vector<Row>> passesOf(const std::vector<Row>& rows, const KnownClass& known) {
  std::vector<std::vector<Row>> passes(1);
  std::set<std::string_view> started;
  std::vector<Row> pending;
  for (const Row& row : rows) {
    const TestNode* node = known.find(leadingMethodName(row.name));
    pending.push_back(row);
    // A failed set-up method goes with the tests that follow it.
    if (node && node->kind == NodeKind::Config && isSetUp(node->configRoles.front().kind)) continue;
    if (node && node->kind == NodeKind::Test) {
      const std::string_view rest = row.name.substr(node->name().size());
      const bool isFirstRow = rest.empty() || rest.starts_with("[0]");
      if (!started.insert(node->name()).second && isFirstRow) {
        passes.emplace_back();
        started = {node->name()};
      }
    }
    append(passes.back(), std::exchange(pending, {}));
  }
  append(passes.back(), std::move(pending));
  return passes;
}

/// Retries and repeated tests look like further passes, so the rows are parted only where the number fits.
void partSuiteTests(std::vector<ClassRows>& classes, const ReportFile& file, const SourceIndex& index) {
  std::vector<ClassRows> parted;
  for (ClassRows& filed : classes) {
    const KnownClass* known = index.find(filed.className, file);
    const auto names = known ? index.suiteTestsOf(*known, file) : std::span<const std::string_view>();
    std::vector<std::vector<Row>> passes =
        names.size() > 1 ? passesOf(filed.rows, *known) : std::vector<std::vector<Row>>();
    if (passes.empty() || passes.size() != names.size()) {
      parted.push_back(std::move(filed));
      continue;
    }
    for (size_t pass = 0; pass < passes.size(); ++pass)
      parted.push_back({filed.className, filed.parentName, {}, names[pass], std::move(passes[pass])});
  }
  classes = std::move(parted);
}

}  // namespace

void refileRows(Report& report, const ReportFile& file, const SourceIndex& index) {
  if (file.isOfGradle)
    partSuiteTests(report.classes, file, index);
  else
    joinInstances(report.classes, file, index);
}

}  // namespace afv::results
