// Writes the declared runs, and the tests that none of them has, as the JSON of `suites`.

#include "render/data/suites_json.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "render/build_facts.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// File names and arguments need not be UTF-8.
void writeRepairedTexts(JsonWriter& json, std::string_view key, const std::vector<std::string>& texts) {
  json.key(key).array(texts, [&](const std::string& text) { json.value(validUtf8(text)); });
}

void writeDeclaredRun(JsonWriter& json, const View& view, const DeclaredRun& run) {
  json.field("module", validUtf8(run.module));
  json.fieldUnlessEmpty("name", validUtf8(run.task));
  json.fieldUnlessEmpty("profile", validUtf8(run.profile));
  writeRepairedTexts(json, "command", withUsersArguments(view, run.command));
  if (!run.command.empty()) json.field("commandFolder", validUtf8(run.commandFolder));
  if (run.isSkipped) json.field("skipped", true);
  writeRepairedTexts(json, "suiteFiles", run.suiteFiles);
  json.key("tests").array(run.tests, [&](const StepId& id) { json.value(id.text()); });
  if (!run.doubts.empty()) writeRepairedTexts(json, "doubts", run.doubts);
}

void writeIdleTests(JsonWriter& json, std::string_view key, const std::vector<IdleTest>& tests) {
  json.key(key).array(tests, [&](const IdleTest& test) {
    json.object([&] {
      json.field("id", test.node->id.text());
      json.field("why", test.why);
      json.field("module", validUtf8(test.module));
      json.fieldUnlessEmpty("file", validUtf8(test.node->runningClass->file));
    });
  });
}

}  // namespace

void writeDeclaredRuns(JsonWriter& json, const View& view) {
  json.key("tasks").array(view.analysis.runs,
                          [&](const DeclaredRun& run) { json.object([&] { writeDeclaredRun(json, view, run); }); });
  const IdleTests idle = idleTestsOf(view.analysis);
  writeIdleTests(json, "neverRun", idle.leftOut);
  writeIdleTests(json, "probablyNeverRun", idle.probablyLeftOut);
  writeIdleTests(json, "disabled", idle.disabled);
}

}  // namespace afv::render
