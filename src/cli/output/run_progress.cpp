// Shows each step of a run as it starts and ends, among the build's own output.
#include "cli/output/run_progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cli/output/console.hpp"
#include "cli/output/output_file.hpp"
#include "render/step_summary.hpp"
#include "render/terminal/terminal_text.hpp"
#include "results/explain/outcome_text.hpp"
#include "support/error.hpp"
#include "support/json_writer.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::cli {
namespace {

struct ProgressLook {
  std::string_view name;
  std::string_view mark;
  render::Ink ink;
};

ProgressLook lookOfChange(const launch::StepChange& change) {
  using render::DisplayState;
  if (!change.status) return {"running", "▸", render::Ink::Cyan};
  if (change.status == Status::Pass) return {"pass", lookOf(DisplayState::Passed).mark, render::Ink::Green};
  if (change.status == Status::Fail) return {"fail", lookOf(DisplayState::Failed).mark, render::Ink::BoldRed};
  return {"skip", lookOf(DisplayState::Skipped).mark, render::Ink::Yellow};
}

}  // namespace

void RunProgress::writeEvent(std::string_view name, const auto& writeFields) {
  if (!events_.is_open()) return;
  std::string line;
  JsonWriter json(line);
  json.object([&] {
    json.field("event", name);
    writeFields(json);
  });
  events_ << line << '\n' << std::flush;
}

RunProgress::RunProgress(const launch::RunPlan& plan, const std::string& eventFile, uint16_t debugPort) {
  std::set<std::string> modules;
  for (const launch::BuildCommand& command : plan.commands) {
    for (const launch::Job& job : command.jobs) {
      jobs_.resize(std::max(jobs_.size(), job.number + 1));
      jobs_[job.number] = &job;
      modules.insert(validUtf8(job.module->path));
      for (const launch::Batch& batch : job.batches) testsToRun_ += job.hears(batch) ? batch.tests.size() : 0;
    }
  }
  if (!eventFile.empty()) {
    events_.open(toNativePath(eventFile), std::ios::binary);
    if (!events_) throw UserError(fmt::format("--events cannot write \"{}\"", eventFile));
  }
  writeEvent("runStarted", [&](JsonWriter& json) {
    json.key("tests").array(plan.tests, [&](const StepId& id) { json.value(id.text()); });
    json.key("modules").values(modules);
    if (debugPort != 0) json.field("debugPort", debugPort);
  });
}

void RunProgress::report(std::span<const launch::StepChange> changes) {
  for (size_t index = 0; index < changes.size(); ++index) {
    const launch::StepChange& change = changes[index];
    if (change.job >= jobs_.size()) continue;
    const bool hasEndedAlready = !change.status && index + 1 < changes.size() && changes[index + 1].id == change.id;
    if (!hasEndedAlready) print(change);
    writeEvent("step", [&](JsonWriter& json) {
      json.field("id", change.id.text());
      json.field("state", lookOfChange(change).name);
      json.field("module", validUtf8(jobs_[change.job]->module->path));
      json.field("task", jobs_[change.job]->task->name);
      json.fieldUnlessEmpty("test", change.testName);
      if (change.status) json.field("durationMs", change.milliseconds);
      json.fieldUnlessEmpty("message", change.message);
      json.fieldUnlessEmpty("trace", change.trace);
      json.fieldUnlessEmpty("file", validUtf8(change.failedAt.file));
      if (!change.failedAt.file.empty()) json.field("line", change.failedAt.span.line);
      json.fieldUnlessEmpty("blockedBy", change.blockedBy);
    });
  }
}

void RunProgress::reportWaitForDebugger(uint16_t port) {
  writeEvent("waitsForDebugger", [&](JsonWriter& json) { json.field("port", port); });
}

void RunProgress::reportEnd(int exitStatus) {
  writeEvent("runEnded", [&](JsonWriter& json) { json.field("exitStatus", exitStatus); });
}

void RunProgress::print(const launch::StepChange& change) {
  const ProgressLook look = lookOfChange(change);
  render::TerminalText line(terminalOf(Stream::Error));
  // The build writes to the same place, and may be in the middle of a line.
  line.add("  ").add(look.mark, look.ink).add(" ");
  if (change.number != 0)
    line.add(fmt::format("[{}/{}] ", change.number, std::max(testsToRun_, change.number)), render::Ink::Dim);
  line.add(StepId(withoutPackage(change.id.className()), change.id.method()).text());
  if (jobs_[change.job]->batches.size() > 1 && !change.testName.empty()) line.add(" in ").add(change.testName);
  if (change.status && change.status != Status::Skip)
    line.add("  ").add(results::formatDuration(change.milliseconds), render::Ink::Dim);
  writeAll(static_cast<int>(Stream::Error), line.endLine().take());
}

}  // namespace afv::cli
