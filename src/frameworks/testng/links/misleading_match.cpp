// Words the diagnostics for a `dependsOnMethods` entry that has a match, but will not do what its author meant.

#include "frameworks/testng/links/misleading_match.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "frameworks/testng/links/missing_target.hpp"
#include "frameworks/testng/plan/unknowns.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {

void reportAmbiguous(const Context& context, const StepTable& table, Assessment& assessment, StepNumber step,
                     const Entry& entry) {
  assessment.doubt(
      fmt::format("{} depends on \"{}\", which several classes have, and TestNG picks the first in a hash table.",
                  table.labelOf(step), entry.text));
  Diagnostic* diagnostic =
      assessment.reporter().open("ambiguous-dependency", Severity::Warning, entry.location, table.culprit(step));
  if (!diagnostic) return;
  diagnostic->message =
      fmt::format("\"{}\" names methods of several classes, and TestNG picks the first in a hash table", entry.text);
  for (const MethodDecl* method : context.catalog().methodsNamed(table.definitionOf(step).owner(), entry.text))
    addNote(*diagnostic, fmt::format("{} declares one", withoutPackage(method->owner->name)), locationOf(*method));
  addNote(*diagnostic,
          "if that one is not a test, no test starts; add the package and class to the name, or rename a method");
}

void reportUnschedulable(const RunSettings& settings, const StepTable& table, Assessment& assessment, StepNumber step,
                         const Entry& entry, std::span<const StepNumber> matches) {
  const bool isName = isPlainName(entry.text);
  const ClassFacts& facts = *table.classOf(step).facts;
  const std::string doubt = isName && facts.partlyKnown ? whyMethodsMayBeHidden(facts) : settings.doubtAboutVersion();
  Diagnostic* diagnostic = assessment.refuse("missing-method", doubt, entry.location, table.culprit(step));
  if (!diagnostic) return;
  diagnostic->message = fmt::format("{} depends on \"{}\", but TestNG {} cannot schedule {}",
                                    table.definitionOf(step).name(), entry.text, settings.release.version(),
                                    isName ? "a method of another class without its class name" : "a pattern");
  if (matches.size() == 1) offerName(*diagnostic, table.definitionOf(matches.front()).qualifiedName(), entry.isLiteral);
  addNote(*diagnostic, "this works from TestNG 7.7");
  addConsequence(*diagnostic, refusesRun);
}

void reportOtherInstance(const RunSettings& settings, const StepTable& table, Assessment& assessment, StepNumber step,
                         const Entry& entry, StepNumber other) {
  std::string doubt = settings.doubtAboutVersion();
  if (settings.buildPicksClasses()) doubt = "it happens only if the build runs these classes together";
  if (mayMeanCopy(settings.release, table.classOf(step), table.definitionOf(step).method)) doubt = copyDoubt;
  if (entry.isAmbiguous) doubt = "several classes have a method of that name";
  Diagnostic* diagnostic = assessment.refuse("missing-method", doubt, entry.location, table.culprit(step));
  if (!diagnostic) return;
  diagnostic->message =
      fmt::format("{} depends on \"{}\", but TestNG {} does not let {} wait for {}", table.definitionOf(step).name(),
                  entry.text, settings.release.version(), table.labelOf(step), table.labelOf(other));
  addNote(*diagnostic, "it looks for a test of the same class or a subclass only on the same instance");
  addNote(*diagnostic, "this works from TestNG 6.14");
  addConsequence(*diagnostic, refusesRun);
}

void reportWholeClass(const StepTable& table, Reporter& reporter, StepNumber step, const Entry& entry, Query query) {
  Diagnostic* diagnostic =
      reporter.open("pattern-matches-class", Severity::Warning, entry.location, table.culprit(step));
  if (!diagnostic) return;
  const std::string_view type = table.classOf(step).type().name;
  diagnostic->message = fmt::format("\"{}\" matches every test that {} declares", entry.text, withoutPackage(type));
  addNote(*diagnostic,
          fmt::format("a pattern with a dot must match the qualified name; when that fails, TestNG tries \"{}.{}\"",
                      type, query.name));
  if (!isPlainName(query.owner) || query.owner.find('.') != std::string_view::npos) return;
  const std::string fixed = fmt::format(R"("{}\\w{}")", query.owner, query.name);
  addNote(*diagnostic, fmt::format("to match method names, leave the dot out: {}", fixed));
  if (entry.isLiteral) diagnostic->replacement = fixed;
}

}  // namespace afv::testng
