#include <filesystem>

#include "features/check.hpp"
#include "features/command_watch.hpp"
#include "features/split.hpp"
#include "fuzz/fuzzing.hpp"
#include "lang/psi/declarations.hpp"
#include "render/data/results_markdown.hpp"
#include "render/terminal/results.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"
#include "workspace/revision_tree.hpp"

namespace afv::test {
namespace {

/// The fuzzed tests as a Maven module, ready to run.
struct Shop {
  Shop() {
    for (const auto& [path, text] : filesIn(fuzzedProject)) files.write(joinPath("src/test/java", path), text);
  }

  SampleProject files{R"(
//- pom.xml
<project><groupId>g</groupId><artifactId>shop</artifactId><version>1</version><dependencies>
<dependency><groupId>org.testng</groupId><artifactId>testng</artifactId><version>7.12.0</version></dependency>
</dependencies></project>
)"};
};

const SampleProject& shopFiles() {
  static const Shop shop;
  return shop.files;
}

features::Project& shopProject() {
  static features::Project project(shopFiles().root(), {});
  return project;
}

const features::RunSources& shopSources() {
  static const features::RunSources sources = features::getRunSources(shopProject(), {});
  return sources;
}

void requireValidResults(const TestRunData& run, std::string_view input) {
  const render::View view{.analysis = shopSources().flows.whole, .run = &run, .readSource = shopFiles().textSource()};
  requireValidOutput(view, input);
  if (!isValidUtf8(render::resultsText(view, {}) + render::resultsMarkdown(view))) std::abort();
}

void readSettings(std::string_view text) {
  static const SampleProject files(fuzzedProject);
  files.write(features::settingsFileName, text);
  features::Project project(files.root(), {});
  const Analysis checked = features::check(project, {"."});
  if (!isValidUtf8(render::checkText({.analysis = checked, .readSource = files.textSource()}, {}))) std::abort();
}

void readShardPlan(std::string_view text) {
  const ShardPlan plan = features::getSavedShardPlan(shopSources(), text);
  if (!plan.shards.empty()) features::planShard(shopProject(), shopSources(), plan, text.size() % plan.shards.size());
}

void readDeclarations(std::string_view text) {
  const nlohmann::json document = nlohmann::json::parse(text, nullptr, false);
  const features::Target target{.declarations = std::make_shared<Declarations>(psi::readDeclarations(document)),
                                .problems = psi::readProblems(document)};
  const Analysis analysis = shopProject().analyse(target, Detail::OrderReasons);
  requireValidOutput({.analysis = analysis, .readSource = shopFiles().textSource()}, text);
}

void readEvents(std::string_view text) {
  static const features::PreparedRun prepared =
      features::planRun(shopProject(), shopSources(), {.selectors = {"ship"}});
  launch::RunPlan plan = prepared.plan;
  plan.eventFile = toUtf8(shopFiles().root() / "target/events");
  std::string records(text);
  std::ranges::replace(records, '|', '\x1F');
  std::ranges::replace(records, ';', launch::eventEnd);
  shopFiles().write("target/events", records);

  features::CommandWatch watch(shopSources().flows, plan, {});
  watch.begin(plan.commands.at(0));
  std::vector<launch::StepChange> changes = watch.poll();
  watch.explain(changes);
  watch.poll();
  requireValidResults(watch.finish(text.size() % 2 == 0).run, text);
}

void readBesideReports(std::string_view name, std::string_view text) {
  shopFiles().write(joinPath("target/surefire-reports", name), text);
  requireValidResults(features::getLastRun(shopSources().flows, {}), text);
}

/// Each answer is named after a word of the command that asks for it. The first is git's complaint about any other.
void readRevision(const std::vector<SampleFile>& answers) {
  const auto madeUpGit = [&](const std::vector<std::string>& words, const auto& /*input*/, const auto& /*variables*/) {
    const auto isAsked = [&](const SampleFile& answer) { return std::ranges::count(words, answer.path) > 0; };
    const auto answer = std::ranges::find_if(answers, isAsked);
    if (answer == answers.end()) return ProgramOutput{.status = 1, .errors = std::string(answers.front().text)};
    ProgramOutput git{.output = std::string(answer->text)};
    std::ranges::replace(git.output, '|', '\0');
    return git;
  };
  const auto revision = std::make_shared<workspace::RevisionTree>(shopFiles().root(), "main...", nullptr, madeUpGit);
  revision->dropFilesNotCheckedOut();
  features::Project project(shopProject(), revision);
  const Analysis checked = features::check(project, {"."});
  if (!isValidUtf8(render::checkText({.analysis = checked, .readSource = project.workspace().textSource()}, {})))
    std::abort();
}

}  // namespace

// The input is one of the small files that programs write for us, or the settings. A line `//- name` says which.
// The listener's events are written with `|` after each field and `;` after each event. In git's answers, `|`
// stands for the byte 0.
void fuzz(std::string_view input) try {
  const auto files = filesIn(input);
  if (files.empty()) return;
  const auto& [name, text] = files.front();
  std::filesystem::remove_all(shopFiles().root() / "target");
  if (name == features::settingsFileName) readSettings(text);
  if (name == "plan.json") readShardPlan(text);
  if (name == "declarations.json") readDeclarations(text);
  if (name == "git") readRevision(files);
  if (name == "events") readEvents(text);
  if (name == "autoflowview-default-test.json" || name == "jvm.dump") readBesideReports(name, text);
} catch (const UserError& refusal) {
  if (std::string_view(refusal.what()).empty()) std::abort();
}

}  // namespace afv::test
