// What the commands of Maven and Gradle have in common: the wrapper that starts them, and the user's arguments.
#include "launch/orders/build_call.hpp"

#include <algorithm>
#include <iterator>

#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

/// The folder and those above it, up to the root.
std::vector<std::string> foldersUpFrom(std::string_view folder) {
  std::vector<std::string> folders = {std::string(folder)};
  while (folders.back() != "." && !folders.back().empty()) folders.emplace_back(folderOf(folders.back()));
  return folders;
}

std::vector<std::string> programOf(const Job& job, const PlanningInputs& inputs) {
  const bool isMaven = job.task->kind != TestTask::Kind::Gradle;
  std::string wrapper = isMaven ? "mvnw" : "gradlew";
  if (inputs.isWindows) wrapper += isMaven ? ".cmd" : ".bat";
  for (const std::string& folder : foldersUpFrom(job.module->path)) {
    const std::string path = joinPath(folder, wrapper);
    if (!inputs.read(path).ok()) continue;
    std::string program = relativePath(toNativePath(joinPath(inputs.root, path)),
                                       toNativePath(joinPath(inputs.root, job.task->commandFolder)));
    if (!program.starts_with("../")) program.insert(0, "./");
    if (inputs.isWindows) std::ranges::replace(program, '/', '\\');
    // A script that was committed on Windows often lacks the right to be executed.
    if (!inputs.isWindows && !inputs.isExecutable(path)) return {"sh", program};
    return {program};
  }
  return {isMaven ? "mvn" : "gradle"};
}

}  // namespace

ProgramCall buildCall(const Job& job, const PlanningInputs& inputs, const std::vector<std::string>& words) {
  ProgramCall call{job.task->commandFolder, programOf(job, inputs)};
  if (std::ranges::count(inputs.buildArguments, "clean") > 0) call.arguments.emplace_back("clean");
  append(call.arguments, words);
  std::ranges::remove_copy(inputs.buildArguments, std::back_inserter(call.arguments), "clean");
  return call;
}

bool fitOnCommandLine(const std::vector<std::string>& words) {
  // cmd.exe ends a line at 8,191 characters, and the build's script adds its own.
  constexpr size_t longest = 4000;
  return join(words, "\" \"").size() <= longest;
}

}  // namespace afv::launch
