// Words the warning about the hidden dependencies of one class: who reads what, what would break, and how to mend it.

#include "hidden/warnings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <tuple>

#include "diagnostics/reporter.hpp"
#include "frameworks/sharing/remedies.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace afv::hidden {
namespace {

constexpr std::string_view undeclaredDependency = "undeclared-dependency";

bool isSuppressedOn(const resolve::FieldSyntax& field) {
  return std::ranges::any_of(field.annotations, [](const resolve::AnnotationSyntax& annotation) {
    return std::ranges::any_of(annotation.values, [](const resolve::ValueSyntax& it) {
      return contains(it.expression, undeclaredDependency);
    });
  });
}

class WarningWriter {
 public:
  WarningWriter(const CodeIndex& index, const Scope& scope, const sharing::SuiteOrders& suites)
      : index_(index), scope_(scope), suites_(suites) {}

  /// For the needs of one running class.
  Diagnostic write(std::vector<const Need*> needs) const {
    // The warning stands where it matters most, and where its fix can do most.
    std::ranges::stable_sort(needs, {}, [&](const Need* need) {
      return std::tuple(scope_.nodes[need->reader].isInherited(), !readsTooEarly(*need));
    });
    const Need& first = *needs.front();
    const TestNode& reader = scope_.nodes[first.reader];
    Diagnostic warning{.code = std::string(undeclaredDependency),
                       .severity = Severity::Warning,
                       .message = fmt::format("{} reads {}, which {} assigns, but does not depend on it", reader.name(),
                                              first.field.name, writerOf(first)),
                       .file = std::string(reader.location.file),
                       .span = reader.location.span};
    std::vector<sharing::TestPair> pairs;
    for (const Need* need : needs) {
      warning.tests.push_back(scope_.nodes[need->reader].id);
      pairs.push_back({need->writer, need->reader});
    }
    sortWithoutRepeats(warning.tests);
    if (warning.tests.size() > 1)
      warning.message +=
          fmt::format("; {} like it", counted(warning.tests.size() - 1, "more test is", "more tests are"));
    addNote(warning, fmt::format("{} is read here", first.field.name), first.field.read);
    addNote(warning, fmt::format("{} is assigned here", first.field.name), first.field.write);
    if (needs.size() > 1) addNote(warning, listOfOthers(std::span(needs).subspan(1)));
    addNote(warning, consequenceOf(first));
    if (const ClassCode* author = index_.codeOf(*reader.method->owner);
        author && !suites_.picksMethodsOf(*reader.runningClass))
      warning.fix = sharing::fixFor(scope_, pairs, warning.file, author->writtenText());
    if (warning.fix.edits.empty() || !isWithinClass(first) || scope_.framework == Framework::JUnit)
      addNote(warning, sharing::adviceFor(scope_, pairs.front()));
    return warning;
  }

 private:
  bool isWithinClass(const Need& need) const {
    return scope_.nodes[need.writer].runningClass == scope_.nodes[need.reader].runningClass;
  }

  std::string writerOf(const Need& need) const {
    const TestNode& writer = scope_.nodes[need.writer];
    return isWithinClass(need) ? std::string(writer.name())
                               : StepId(withoutPackage(writer.className()), writer.name()).text();
  }

  bool knowsOrder(const Need& need) const {
    const ClassDecl* type = scope_.nodes[need.reader].runningClass;
    const auto touchesIt = [&](const OrderDoubt& doubt) {
      return doubt.touchesAll() || std::ranges::count(doubt.classes, type) > 0;
    };
    return isWithinClass(need) && !suites_.ordersMethodsOf(*type) &&
           std::ranges::none_of(scope_.orderDoubts, touchesIt);
  }

  bool readsTooEarly(const Need& need) const {
    return !need.isWriterEarlier && !need.hasWriterInOtherClass && knowsOrder(need);
  }

  std::string consequenceOf(const Need& need) const {
    const std::string_view reader = scope_.nodes[need.reader].name();
    const std::string writer = writerOf(need);
    const std::string& field = need.field.name;
    if (readsTooEarly(need))
      return fmt::format("{} already runs before {}, so {} is unset even in a full run", reader, writer, field);
    if (!isWithinClass(need))
      return fmt::format("{} is unset when the class of {} runs alone, first, in parallel or in a JVM of its own",
                         field, reader);
    const std::string_view cause =
        need.isWriterEarlier && knowsOrder(need) ? sharing::whatOrders(scope_, {need.writer, need.reader}) : "";
    return fmt::format(
        "{} is unset when {} runs alone or in parallel, {}", field, reader,
        cause.empty() ? fmt::format("or before {}", writer) : fmt::format("as only {} put {} first", cause, writer));
  }

  std::string listOfOthers(std::span<const Need* const> needs) const {
    constexpr size_t mostListed = 5;
    std::vector<std::string> phrases;
    for (const Need* need : needs.first(std::min(needs.size(), mostListed)))
      phrases.push_back(
          fmt::format("{} reads {} from {}", scope_.nodes[need->reader].name(), need->field.name, writerOf(*need)));
    if (needs.size() > mostListed) phrases.push_back(fmt::format("and {} more", needs.size() - mostListed));
    return "also: " + join(phrases, "; ");
  }

  const CodeIndex& index_;
  const Scope& scope_;
  const sharing::SuiteOrders& suites_;
};

}  // namespace

std::vector<Diagnostic> warningsOf(const CodeIndex& index, const Scope& scope, std::span<const Need> needs,
                                   const sharing::SuiteOrders& suites) {
  std::vector<std::vector<const Need*>> byClass;
  for (const Need& need : needs) {
    const TestNode& reader = scope.nodes[need.reader];
    if (isSuppressed({reader.runningClass, reader.method}, undeclaredDependency) || isSuppressedOn(*need.declaration) ||
        suites.givesPrerequisitesTo(reader))
      continue;
    if (byClass.empty() || scope.nodes[byClass.back().front()->reader].runningClass != reader.runningClass)
      byClass.emplace_back();
    byClass.back().push_back(&need);
  }
  const WarningWriter writer(index, scope, suites);
  std::vector<Diagnostic> warnings(byClass.size());
  parallelFor(byClass.size(), [&](size_t job) { warnings[job] = writer.write(std::move(byClass[job])); });
  return warnings;
}

}  // namespace afv::hidden
