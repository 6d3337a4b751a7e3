// Calls git's plumbing commands, whose output no setting of the user's changes, and words what can go wrong.
#include "workspace/git.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::workspace {
namespace {

std::string complaintOf(const ProgramOutput& git) {
  std::string_view line = trim(git.errors);
  line = line.substr(0, line.find('\n'));
  if (line.starts_with("fatal: ")) line.remove_prefix(line.find(' ') + 1);
  return git.problem.empty() ? validUtf8(line) : git.problem;
}

std::vector<std::string> pathsIn(std::string_view output) {
  std::vector<std::string> paths;
  for (std::string_view path : split(output, '\0')) {
    if (path.ends_with('/')) path.remove_suffix(1);
    if (!path.empty()) paths.emplace_back(path);
  }
  return paths;
}

/// Takes a line such as `ID blob 120` off the answer of `cat-file`, and returns the size; nothing for a missing file.
std::optional<size_t> takeBlobSize(std::string_view& answer) {
  const std::string_view line = answer.substr(0, answer.find('\n'));
  answer.remove_prefix(std::min(answer.size(), line.size() + 1));
  const std::string_view last = line.substr(line.rfind(' ') + 1);
  size_t size = 0;
  if (std::from_chars(last.data(), last.data() + last.size(), size).ec != std::errc()) return {};
  return size;
}

}  // namespace

Git::Git(const std::filesystem::path& folder, Runner runner) : folder_(toUtf8(folder)), runner_(std::move(runner)) {}

ProgramOutput Git::run(std::vector<std::string> arguments, std::string input) const {
  std::vector<std::string> words = {"git", "-C", folder_, "-c", "core.fsmonitor=", "-c", "protocol.allow=never"};
  append(words, std::move(arguments));
  // A partial clone would fetch what it lacks.
  return runner_(std::move(words), std::move(input), {"GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1"});
}

std::string Git::ask(std::vector<std::string> arguments) const {
  ProgramOutput git = run(std::move(arguments));
  if (!git.problem.empty())
    throw UserError(
        fmt::format("a revision is read with git, which cannot be started: {}; is it on the PATH?", git.problem));
  if (git.status != 0) throw UserError(fmt::format("git cannot read the history of {}: {}", folder_, complaintOf(git)));
  return std::move(git.output);
}

void Git::refuse(const std::string& problem, std::string_view otherwise) const {
  const bool isShallow = trim(ask({"rev-parse", "--is-shallow-repository"})) == "true";
  throw UserError(fmt::format("{}; {}", problem,
                              isShallow ? "this is a shallow clone, so fetch more history: `git fetch --unshallow`, or "
                                          "`fetch-depth: 0` in GitHub Actions"
                                        : otherwise));
}

std::string Git::resolve(std::string_view revision) const {
  const auto commitNamed = [&](std::string_view name) {
    // All that follows `:/` is the text to look for in the commits' messages.
    const std::string commit = fmt::format("{}{}", name, name.starts_with(":/") ? "" : "^{commit}");
    const ProgramOutput git = run({"rev-parse", "--verify", "--quiet", commit});
    return git.problem.empty() && git.status == 0 ? std::string(trim(git.output)) : "";
  };
  if (!revision.empty() && !revision.starts_with('-') && !revision.starts_with('^')) {
    if (std::string commit = commitNamed(revision); !commit.empty()) return commit;
    if (contains(revision, ".."))
      throw UserError(
          fmt::format("\"{}\" is a range; name one revision, which is compared with the working tree", revision));
    // A checkout in CI has no branches of its own.
    if (!commitNamed(fmt::format("origin/{}", revision)).empty())
      throw UserError(fmt::format("git does not know the revision \"{0}\"; did you mean origin/{0}?", revision));
  }
  refuse(fmt::format("git does not know the revision \"{}\"", revision),
         "name a branch, a tag or a commit that has been fetched");
}

std::string Git::commitOf(std::string_view revision) const {
  const size_t dots = revision.find("...");
  if (dots == std::string_view::npos) return resolve(revision);
  const std::string_view one = revision.substr(0, dots);
  const std::string_view other = dots + 3 == revision.size() ? "HEAD" : revision.substr(dots + 3);
  const ProgramOutput git = run({"merge-base", resolve(one), resolve(other)});
  if (git.status != 0)
    refuse(fmt::format("{} and {} have no commit in common", one, other),
           "leave out the dots to compare the two directly");
  return std::string(trim(git.output));
}

std::vector<Git::Entry> Git::entriesOf(const std::string& commit) const {
  const std::string listing = ask({"ls-tree", "-r", "-z", commit});
  std::vector<Entry> entries;
  // Each is `MODE TYPE ID`, a tab, and the path.
  for (const std::string_view line : split(listing, '\0')) {
    const size_t tab = line.find('\t');
    if (tab == std::string_view::npos) continue;
    const size_t id = line.rfind(' ', tab) + 1;
    Entry& entry =
        entries.emplace_back(Entry{std::string(line.substr(tab + 1)), std::string(line.substr(id, tab - id))});
    if (line.starts_with("120")) entry.kind = EntryKind::Link;
    if (line.starts_with("160")) entry.kind = EntryKind::Folder;
  }
  return entries;
}

std::vector<std::string> Git::changedSince(const std::string& commit) const {
  return pathsIn(ask({"diff-index", "--name-only", "-z", "--relative", "--ignore-submodules", commit, "--"}));
}

std::vector<std::string> Git::sparsePaths() const {
  // Each is a letter for its state, a space, and the path.
  std::vector<std::string> paths = pathsIn(ask({"ls-files", "-z", "-t"}));
  std::erase_if(paths, [](const std::string& line) { return !line.starts_with("S "); });
  for (std::string& line : paths) line.erase(0, 2);
  return paths;
}

std::vector<std::string> Git::ignoredPaths() const {
  return pathsIn(ask({"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"}));
}

std::vector<FileText> Git::read(std::span<const std::string> ids) const {
  std::vector<FileText> texts(ids.size());
  if (ids.empty()) return texts;
  constexpr std::string_view absent = "git does not have it, as in a partial clone";
  const std::string sizes = run({"cat-file", "--batch-check"}, join(ids, "\n") + '\n').output;
  std::string_view answer = sizes;
  std::string wanted;
  for (size_t index = 0; index < ids.size(); ++index) {
    const std::optional<size_t> size = takeBlobSize(answer);
    if (!size)
      texts[index].refuse(std::string(absent));
    else if (*size > largestSourceFile)
      texts[index].refuse(tooLargeProblem(largestSourceFile), FileText::Reason::TooLarge);
    else
      wanted += ids[index] + '\n';
  }
  const std::string contents = run({"cat-file", "--batch"}, std::move(wanted)).output;
  answer = contents;
  for (FileText& text : texts) {
    if (!text.ok()) continue;
    if (const std::optional<size_t> size = takeBlobSize(answer); size && *size < answer.size()) {
      text.text = answer.substr(0, *size);
      answer.remove_prefix(*size + 1);
    } else {
      text.refuse(std::string(absent));
    }
  }
  return texts;
}

}  // namespace afv::workspace
