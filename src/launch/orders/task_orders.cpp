// Chooses how a task is narrowed: by the listener, by the tool's filter for JUnit, or by a suite file of our own.
#include "launch/orders/task_orders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "build/task_filter.hpp"
#include "launch/orders/listener_files.hpp"
#include "launch/orders/selection_file.hpp"
#include "launch/orders/set_up.hpp"
#include "launch/orders/suite_file.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

/// The tools find an inherited `@Nested` class only if the filter also names the class that inherits it.
std::vector<const ClassDecl*> classesToNameFor(const TestNode& test) {
  for (const ClassDecl* type = test.runningClass; type; type = type->outer)
    if (type == &test.startedClass()) return {test.runningClass};
  return {test.hostClass, test.runningClass};
}

std::vector<NamedClass> namesOf(const Job& job) {
  std::vector<NamedClass> names;
  HashMap<const ClassDecl*, size_t> places;
  HashMap<const ClassDecl*, size_t> testCounts;
  for (const Batch& batch : job.batches) {
    for (const NodeIndex index : batch.tests) {
      const TestNode& node = batch.scope->nodes[index];
      for (const ClassDecl* type : classesToNameFor(node)) {
        if (places.try_emplace(type, names.size()).second) names.push_back({type});
        names[places[type]].methods.push_back(node.name());
      }
    }
    for (const TestNode& node : batch.scope->nodes)
      if (node.kind == NodeKind::Test && node.runs())
        for (const ClassDecl* type : classesToNameFor(node)) ++testCounts[type];
  }
  // The tools try each name on each test, so a long list of a whole class gives way to the class's name.
  constexpr size_t mostMethodsToSpellOut = 9;
  for (NamedClass& named : names)
    if (named.methods.size() > mostMethodsToSpellOut && named.methods.size() == testCounts[named.type] &&
        named.type->nested.empty() && !build::filtersMethods(*job.task))
      named.methods.clear();
  return names;
}

std::vector<const ClassDecl*> neededClassesOf(const Job& job) {
  std::vector<const ClassDecl*> classes;
  for (const Batch& batch : job.batches) {
    if (!batch.scope->suiteFile.empty() || batch.scope->isLeftOutByBuild) return {};
    append(classes, classesOf(batch));
  }
  // A nested class runs with the class around it, and one that a factory makes with that factory.
  build::TaskFilter filter(*job.task);
  const auto runsByItself = [&](const ClassDecl* type) { return !type->outer && filter.picksClass(*type); };
  return std::ranges::all_of(classes, runsByItself) ? classes : std::vector<const ClassDecl*>();
}

/// Without the listener, only a suite file of our own can narrow the run, and it can stand in only for a plain one.
void refuseUnlessPlain(const Job& job) {
  for (const Batch& batch : job.batches) {
    const TestNode* unwanted = deselectedSetUpOf(batch, classesOf(batch)).unavoidable;
    if (batch.scope->suiteFile.empty() && !unwanted) continue;
    const std::string loss = batch.scope->suiteFile.empty()
                                 ? fmt::format("call {}, which the build leaves out", unwanted->id.text())
                                 : fmt::format("turn {} off", batch.scope->suiteFile);
    throw UserError(
        fmt::format("TestNG {} is too old for run's listener, and the build's own filter would {}; use TestNG 6.8 or "
                    "later, or --alone to run without the build's suites and groups",
                    job.task->testngVersion, loss));
  }
}

/// The listener sees to TestNG's tests. The build's own filters see to JUnit's.
void narrowToShard(TaskOrders& orders) {
  const Job& job = *orders.job;
  const bool hasTestNg = runsFramework(job.scopesOfTask, Framework::TestNg);
  // Unlike an exclusion, a list of names also keeps out the classes that we do not know of.
  if (!job.shard->takesRest && !hasTestNg) {
    orders.names = namesOf(job);
    for (NamedClass& named : orders.names)
      if (job.task->kind == TestTask::Kind::Gradle || !build::filtersMethods(*job.task)) named.methods.clear();
    return;
  }
  // A TestNG class may hold set-up for the others, or a factory.
  std::set<std::string_view> staying;
  for (const Scope* scope : job.scopesOfTask)
    if (scope->framework == Framework::TestNg)
      for (const TestNode& node : scope->nodes) staying.insert(topLevelOf(node.className()));
  for (const std::string& name : job.shard->classesOfOthers)
    if (!staying.contains(name)) orders.excludedClasses.emplace_back(name);
}

}  // namespace

TaskOrders OrderWriter::ordersFor(const Job& job) {
  TaskOrders orders{.job = &job};
  if (inputs_.debugPort != 0)
    orders.debugOption =
        fmt::format("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:{}", inputs_.debugPort);
  if (job.shard) {
    narrowToShard(orders);
    if (job.hasListener) addListener(orders);
    return orders;
  }
  if (job.framework != Framework::TestNg) {
    orders.names = namesOf(job);
    return orders;
  }
  if (!job.hasListener && job.basis != Basis::Alone) refuseUnlessPlain(job);
  if (job.basis == Basis::NamedSuite)
    orders.suiteFile = joinPath(inputs_.root, inputs_.namedSuite);
  else if (job.basis == Basis::Alone || !job.hasListener)
    orders.suiteFile = inputs_.store(fmt::format("job-{}/suite.xml", job.number), suiteFileFor(job));
  else if (job.task->splitsClasses)
    orders.neededClasses = neededClassesOf(job);
  if (job.hasListener) addListener(orders);
  return orders;
}

void OrderWriter::addListener(TaskOrders& orders) {
  const Job& job = *orders.job;
  if (listenerFolder_.empty()) listenerFolder_ = storeListenerPart(inputs_, "testng", "testng");
  const std::string selection =
      inputs_.store(fmt::format("job-{}/autoflowview-selection.txt", job.number), selectionFileFor(job, eventFile_));
  orders.classPath = {listenerFolder_, std::string(folderOf(selection))};
}

std::string storeListenerPart(const PlanningInputs& inputs, std::string_view part, std::string_view name) {
  const std::string resources = fmt::format("{}/", part);
  const std::string classes = fmt::format("autoflowview/{}/", part);
  std::string folder;
  for (const EmbeddedFile& file : listenerFiles()) {
    std::string_view path = file.path;
    if (path.starts_with(resources))
      path.remove_prefix(resources.size());
    else if (!path.starts_with(classes) && folderOf(path) != "autoflowview")
      continue;
    folder = inputs.store(fmt::format("{}/{}", name, path), file.bytes);
    folder.resize(folder.size() - path.size() - 1);
  }
  return folder;
}

}  // namespace afv::launch
