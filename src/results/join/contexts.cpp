// Finds the task and the `<test>` that each class ran in, and gives each such context a short name.

#include "results/join/contexts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <utility>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// Null if no task is known to write the class's report.
const TestTask* taskOf(const ClassResults& from, const RanTasks& ran) {
  TaskSet tasks = from.file->file.tasks;
  if (tasks == 0) return nullptr;
  const auto narrowTo = [&](TaskSet likely) { tasks = (tasks & likely) == 0 ? tasks : tasks & likely; };
  const KeptPart* kept = from.file->kept;
  if (kept) narrowTo(tasksWhere(*ran.module, [&](const TestTask& task) { return task.name == kept->task; }));
  narrowTo(tasksWhere(*ran.module, [&](const TestTask& task) { return task.reportNameSuffix == from.suffix; }));
  narrowTo(ran.tasks);
  narrowTo(tasksWhere(*ran.module, [](const TestTask& task) { return task.profile.empty(); }));
  if (from.known) narrowTo(from.known->runningTasks);
  // Of several executions, the last overwrites the reports of the others.
  return &ran.module->tasks[static_cast<size_t>(std::bit_width(tasks)) - 1];
}

RunContext contextOf(const ClassResults& from, const RanTasks& ran) {
  const FileResults& file = *from.file;
  RunContext context{.module = validUtf8(from.module),
                     .folder = file.facts.kind == ReportKind::Idea ? "IntelliJ IDEA" : validUtf8(file.file.folder),
                     .suffix = std::string(from.suffix),
                     .suiteName = std::string(from.suiteName),
                     .testName = std::string(from.testName)};
  if (const TestTask* task = taskOf(from, ran)) {
    context.task = task->name;
    context.profile = task->profile;
  } else if (file.kept) {
    context.task = file.kept->task;
  } else if (file.file.isOfGradle) {
    context.task = fileNameOf(context.folder);
  }
  return context;
}

/// The names that it could go by, best first.
std::vector<std::string> namesOf(const RunContext& context) {
  const std::string_view place = context.task.empty() ? fileNameOf(context.folder) : context.task;
  const auto joined = [](std::vector<std::string_view> parts) {
    std::erase(parts, "");
    return join(parts, "/");
  };
  std::vector<std::string> names = {context.testName, context.suffix, std::string(place), context.suiteName};
  if (context.task.empty())
    for (const std::string_view part : split(context.folder, '/'))
      if (part != "..") names.emplace_back(part);
  names.push_back(joined({context.suiteName, context.testName}));
  names.push_back(joined({place, context.suffix, context.testName}));
  names.push_back(joined({place, context.suffix, context.suiteName, context.testName}));
  std::erase(names, "");
  return names;
}

/// Names the contexts of one module that share tests, or those that do not. Returns with the keys in `taken`.
void chooseKeys(const std::vector<RunContext*>& contexts, HashSet<std::string>& taken) {
  HashMap<std::string, const RunContext*> owners;  // Null for a name that several could go by.
  for (const RunContext* context : contexts)
    for (const std::string& name : namesOf(*context))
      if (const auto owner = owners.try_emplace(name, context).first; owner->second != context) owner.value() = nullptr;
  for (RunContext* context : contexts) {
    const std::vector<std::string> names = namesOf(*context);
    const auto own =
        std::ranges::find_if(names, [&](const auto& name) { return owners[name] && !taken.contains(name); });
    const std::string last = names.empty() ? "run" : names.back();
    context->key = own == names.end() ? last : *own;
    for (size_t number = 2; !taken.insert(context->key).second; ++number)
      context->key = fmt::format("{} {}", last, number);
  }
}

void nameContexts(std::deque<RunContext>& contexts) {
  std::map<std::string_view, std::array<std::vector<RunContext*>, 2>> byModule;
  for (RunContext& context : contexts) byModule[context.module].at(context.sharesTests ? 0 : 1).push_back(&context);
  for (const auto& [module, groups] : byModule) {
    HashSet<std::string> taken;
    for (const std::vector<RunContext*>& group : groups) chooseKeys(group, taken);
  }
}

void markShared(std::span<const MethodResult> results, Origins& found) {
  for (size_t index = 1; index < results.size(); ++index) {
    const MethodResult& a = results[index - 1];
    const MethodResult& b = results[index];
    if (a.from == b.from || a.totals->id != b.totals->id || a.from->module != b.from->module) continue;
    for (const ClassResults* from : {a.from, b.from})
      found.contexts[found.ofClass[from]->context->number].sharesTests = true;
  }
}

}  // namespace

void findOrigins(const MergedResults& merged, const RanTasksByFolder& folders, const Analysis& analysis,
                 Origins& found) {
  // In the order of the files, and of the `<test>`s within each.
  std::vector<const ClassResults*> classes = merged.classes;
  std::ranges::sort(classes, {}, [](const ClassResults* from) { return std::pair(from->file, from); });
  std::map<std::array<std::string_view, 2>, std::string_view> suiteFiles;
  for (const Scope& scope : analysis.scopes)
    if (!scope.suiteFile.empty()) suiteFiles.try_emplace({scope.module, scope.name}, scope.suiteFile);

  std::map<std::array<std::string_view, 6>, const RunContext*> known;
  const auto keyOf = [](const RunContext& it) {
    return std::array<std::string_view, 6>{it.module, it.folder, it.task, it.suffix, it.suiteName, it.testName};
  };
  const FileResults* file = nullptr;
  for (const ClassResults* from : classes) {
    RunContext context = contextOf(*from, folders.at(from->file->file.folder));
    auto entry = known.find(keyOf(context));
    if (entry == known.end()) {
      context.number = static_cast<uint32_t>(found.contexts.size());
      if (const auto suite = suiteFiles.find({from->module, from->testName}); suite != suiteFiles.end())
        context.suiteFile = suite->second;
      const RunContext& added = found.contexts.emplace_back(std::move(context));
      entry = known.emplace(keyOf(added), &added).first;
    }
    if (std::exchange(file, from->file) != from->file || found.origins.back().context != entry->second)
      found.origins.push_back({file->file.path, entry->second, file->ranAtMs, file->ageSeconds});
    found.ofClass[from] = &found.origins.back();
  }
  for (const auto* results : {&merged.tests, &merged.setupFailures, &merged.unmatchedFailures})
    markShared(*results, found);
  nameContexts(found.contexts);
}

}  // namespace afv::results
