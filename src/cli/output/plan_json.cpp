// Writes the JSON of the `run` command.
#include "cli/output/plan_json.hpp"

#include "render/data/run_json.hpp"
#include "support/json_writer.hpp"
#include "support/text.hpp"

namespace afv::cli {
namespace {

void writePlanFields(JsonWriter& json, const launch::RunPlan& plan) {
  json.field("schemaVersion", 1);
  json.key("tests").array(plan.tests, [&](const StepId& id) { json.value(id.text()); });
  json.key("commands").array(plan.commands, [&](const launch::BuildCommand& command) {
    json.array(command.call.arguments, [&](const std::string& argument) { json.value(validUtf8(argument)); });
  });
  json.key("folders").array(plan.commands,
                            [&](const launch::BuildCommand& command) { json.value(validUtf8(command.call.folder)); });
  json.key("environments").array(plan.commands, [&](const launch::BuildCommand&) { json.object([] {}); });
  json.key("notes").array(plan.notes, [&](const std::string& note) { json.value(validUtf8(note)); });
}

}  // namespace

std::string planJson(const launch::RunPlan& plan) {
  std::string text;
  JsonWriter json(text);
  json.object([&] { writePlanFields(json, plan); });
  return text + '\n';
}

std::string finishedRunJson(const launch::RunPlan& plan, std::span<const TestRunData> results,
                            std::span<const Analysis> steps, int exitStatus) {
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    writePlanFields(json, plan);
    json.key("runs").array([&] {
      for (size_t index = 0; index < results.size(); ++index) render::writeRun(json, results[index], steps[index]);
    });
    json.field("exitStatus", exitStatus);
  });
  return text + '\n';
}

}  // namespace afv::cli
