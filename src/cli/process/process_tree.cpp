// Starts and ends a build with all its child processes: as a job on Windows, and as a process group elsewhere.
#include "cli/process/process_tree.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "support/error.hpp"
#include "support/paths.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace afv::cli {

#ifdef _WIN32

namespace {

std::string windowsVariable(const char* name) {
  std::string value(size_t{96} << 10U, '\0');
  size_t size = value.size();
  value.resize(uv_os_getenv(name, value.data(), &size) == 0 ? size : 0);
  return value;
}

/// Windows itself finds only .exe files, and a batch file finds its own folder only if it is named in full.
std::filesystem::path findProgram(const std::string& program, const std::filesystem::path& folder) {
  if (contains(program, "\\")) return (folder / toNativePath(program)).lexically_normal();
  std::string folders = windowsVariable("PATH");
  std::erase(folders, '"');
  for (const std::string_view listed : split(folders, ';')) {
    for (const char* extension : {".exe", ".bat", ".cmd"}) {
      std::error_code ignored;
      std::filesystem::path file = toNativePath(listed) / toNativePath(program + extension);
      if (file.is_absolute() && std::filesystem::is_regular_file(file, ignored)) return file;
    }
  }
  return toNativePath(program);
}

/// cmd expands a line once, so an argument with a `%` is safe in a variable, which this sets.
std::string batchFileLine(std::vector<std::string> arguments) {
  constexpr size_t longestLine = 8000;
  if (utf16Length(join(arguments, "\" \"")) > longestLine)
    throw UserError(
        fmt::format("the build's arguments are longer than the {} characters that cmd.exe takes", longestLine));
  for (size_t index = 0; index < arguments.size(); ++index) {
    std::string& argument = arguments[index];
    if (contains(argument, "%")) {
      const std::string variable = fmt::format("AFV_ARGUMENT_{}", index);
      uv_os_setenv(variable.c_str(), inCmdQuotes(argument).c_str());
      argument = '%' + variable + '%';
    } else {
      argument = quoteFor(Shell::Cmd, argument);
    }
  }
  return join(arguments, " ");
}

void setEndsWithUs(HANDLE job, bool endsWithUs) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_BREAKAWAY_OK | (endsWithUs ? JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE : 0);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

}  // namespace

Spawn spawnOf(std::vector<std::string> arguments, const std::filesystem::path& folder) {
  const std::filesystem::path program = findProgram(arguments[0], folder);
  arguments[0] = toUtf8(program);
  std::ranges::replace(arguments[0], '/', '\\');
  if (program.extension() != ".cmd" && program.extension() != ".bat") return {std::move(arguments)};

  const std::string line = batchFileLine(std::move(arguments));
  // Without input, cmd does not wait for an answer to "Terminate batch job?".
  return {
      {windowsVariable("SystemRoot") + R"(\System32\cmd.exe)", "/d", "/e:on", "/v:off", "/s", "/c", '"' + line + '"'},
      UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS,
      false};
}

void ProcessTree::adopt(const uv_process_t& process) {
  job_ = CreateJobObjectW(nullptr, nullptr);
  setEndsWithUs(job_, true);
  AssignProcessToJobObject(job_, process.process_handle);
}

// The console has told every process already.
void ProcessTree::askToEnd(int) const {}

void ProcessTree::kill() const { TerminateJobObject(job_, 1); }

void ProcessTree::finish(bool wasInterrupted) const {
  setEndsWithUs(job_, wasInterrupted);
  CloseHandle(job_);
}

#else

Spawn spawnOf(std::vector<std::string> arguments, const std::filesystem::path& folder) {
  if (contains(arguments[0], "/")) arguments[0] = joinPath(toUtf8(folder), arguments[0]);
  // In a process group of its own, the build can be signalled as a whole.
  return {std::move(arguments), UV_PROCESS_DETACHED};
}

void ProcessTree::adopt(const uv_process_t& process) { group_ = process.pid; }

// SIGQUIT would only make a JVM print its threads.
void ProcessTree::askToEnd(int signal) const { uv_kill(-group_, signal == SIGQUIT ? SIGTERM : signal); }

void ProcessTree::kill() const { uv_kill(-group_, SIGKILL); }

void ProcessTree::finish(bool wasInterrupted) const {
  if (wasInterrupted) askToEnd(SIGTERM);
}

#endif

}  // namespace afv::cli
