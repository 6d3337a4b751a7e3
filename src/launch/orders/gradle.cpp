// The Gradle command for some jobs. It is the user's own, with listener/'s init script. That reads tasks.json, where
// each test task's path leads to what is to change about it. All other test tasks are turned off.
#include <fmt/core.h>

#include <algorithm>

#include "launch/orders/build_call.hpp"
#include "support/containers.hpp"
#include "support/json_writer.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

std::string taskPathOf(const TestTask& task) {
  return task.command.back().starts_with(':') ? task.command.back() : ':' + task.name;
}

std::vector<std::string> namePatternsOf(const TaskOrders& orders) {
  std::vector<std::string> patterns;
  for (const NamedClass& named : orders.names) {
    if (named.methods.empty()) patterns.push_back(named.type->name);
    for (const std::string_view method : named.methods)
      patterns.push_back(fmt::format("{}.{}", named.type->name, method));
  }
  return patterns;
}

void writeOrders(JsonWriter& json, const TaskOrders& orders, bool namesTests) {
  const Job& job = *orders.job;
  json.field("liftsFilters", job.basis == Basis::Alone);
  json.key("classPath").values(orders.classPath);
  json.fieldUnlessEmpty("suiteFile", orders.suiteFile);
  if (namesTests) json.key("tests").values(namePatternsOf(orders));
  json.key("neededClasses").array(orders.neededClasses, [&](const ClassDecl* type) { json.value(type->name); });
  if (!orders.excludedClasses.empty()) json.key("excludedClasses").values(orders.excludedClasses);
  if (job.batches.empty()) json.field("mayHaveNoTests", true);
  if (job.hasListener && !job.shard && orders.suiteFile.empty() && job.task->testngRunner == TestNgRunner::Platform)
    json.field("engine", "testng");
  json.fieldUnlessEmpty("debugOption", orders.debugOption);
}

/// A filter for JUnit stands where users know it from, if it can. Empty otherwise.
std::vector<std::string> filterOptionsOf(std::span<const TaskOrders> orders) {
  std::vector<std::string> options;
  if (orders.size() > 1 || orders.front().job->basis == Basis::Alone) return options;
  for (const std::string& pattern : namePatternsOf(orders.front())) append(options, {"--tests", pattern});
  return fitOnCommandLine(options) ? options : std::vector<std::string>();
}

std::vector<std::string> taskWordsOf(std::span<const TaskOrders> orders) {
  std::vector<std::string> paths;
  std::vector<std::string> names;
  for (const TaskOrders& each : orders) {
    paths.push_back(taskPathOf(*each.job->task));
    names.push_back(each.job->task->name);
  }
  // A name stands for the tasks of all projects.
  dropRepeats(names);
  return fitOnCommandLine(paths) ? paths : names;
}

}  // namespace

ProgramCall gradleCall(std::span<const TaskOrders> orders, const PlanningInputs& inputs, std::string_view eventFile) {
  const std::vector<std::string> filterOptions = filterOptionsOf(orders);
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    json.field("events", eventFile);
    json.key("tasks").object([&] {
      for (const TaskOrders& each : orders)
        json.key(taskPathOf(*each.job->task)).object([&] { writeOrders(json, each, filterOptions.empty()); });
    });
  });
  const Job& first = *orders.front().job;
  const std::string name = fmt::format("gradle-{}", first.number);
  inputs.store(name + "/tasks.json", text);

  std::vector<std::string> words = taskWordsOf(orders);
  append(words, filterOptions);
  if (orders.size() > 1) words.emplace_back("--continue");
  // Gradle's own progress bar would draw over our lines.
  if (std::ranges::none_of(inputs.buildArguments,
                           [](const std::string& word) { return word.starts_with("--console"); }))
    words.emplace_back("--console=plain");
  // The cache would not see that the orders have changed.
  append(words, {"-Dorg.gradle.configuration-cache=false", "--init-script",
                 storeListenerPart(inputs, "gradle", name) + "/autoflowview.gradle"});
  return buildCall(first, inputs, words);
}

}  // namespace afv::launch
