#include "workspace/java_files.hpp"

#include "lang/java/parser.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::workspace {
namespace {

std::optional<Diagnostic> problemOfReading(std::string_view problem) {
  if (problem.empty()) return {};
  return Diagnostic{.code = contains(problem, "limit") ? "limit-exceeded" : "unreadable-file",
                    .severity = Severity::Warning,
                    .message = std::string("cannot read this file: ").append(problem)};
}

std::optional<Diagnostic> problemOfDecoding(std::string_view text) {
  constexpr size_t sampleSize = 4000;
  if (text.substr(0, sampleSize).find('\0') == std::string_view::npos) return {};
  return Diagnostic{.code = "undecodable-text",
                    .severity = Severity::Warning,
                    .message = "cannot read this file: it has NUL bytes, so it is binary or UTF-16, and not UTF-8"};
}

}  // namespace

void JavaFiles::setPaths(const std::vector<std::string>& paths) {
  std::vector<File> files(paths.size());
  for (size_t index = 0; index < paths.size(); ++index) {
    files[index].path = paths[index];
    if (const std::optional<java::FileId> old = files_.empty() ? std::nullopt : find(paths[index])) {
      files[index].stage = files_[*old].stage.load();
      files[index].outline = std::move(files_[*old].outline);
      files[index].syntax = std::move(files_[*old].syntax);
    }
  }
  byStem_.clear();
  byFolderName_.clear();
  files_ = std::move(files);
}

void JavaFiles::forget(std::string_view path) {
  for (File& file : files_) {
    if (!isWithin(file.path, path)) continue;
    file.stage = Stage::Unread;
    file.syntax.reset();
  }
}

std::optional<java::FileId> JavaFiles::find(std::string_view path) const {
  for (const java::FileId file : filesNamed(stemOf(path)))
    if (files_[file].path == path) return file;
  return {};
}

std::span<const java::FileId> JavaFiles::filesNamed(std::string_view stem) const {
  if (byStem_.empty()) byStem_.reserve(files_.size());
  return lookUp(byStem_, stem, stemOf);
}

std::span<const java::FileId> JavaFiles::filesInFoldersNamed(std::string_view name) const {
  return lookUp(byFolderName_, name, [](std::string_view path) { return fileNameOf(folderOf(path)); });
}

std::span<const java::FileId> JavaFiles::lookUp(Index& index, std::string_view key,
                                                std::string_view (*keyOf)(std::string_view)) const {
  if (index.empty())
    for (java::FileId file = 0; file < files_.size(); ++file) index[keyOf(path(file))].push_back(file);
  const auto found = index.find(key);
  if (found == index.end()) return {};
  return found->second;
}

const java::Outline& JavaFiles::outline(java::FileId file) {
  if (files_[file].stage < Stage::Outlined) load(files_[file], Stage::Outlined);
  return files_[file].outline;
}

const java::FileSyntax& JavaFiles::syntax(java::FileId file) {
  if (files_[file].stage < Stage::Parsed) load(files_[file], Stage::Parsed);
  return *files_[file].syntax;
}

void JavaFiles::load(File& file, Stage wanted) {
  const std::scoped_lock lock(file.loading);
  if (file.stage >= wanted) return;
  // One buffer for all of a thread's files: fresh memory would cost more in page faults than the parse.
  thread_local std::string text;
  std::optional<Diagnostic> problem = problemOfReading(read_(text, file.path));
  java::SourceText source(text);
  if (file.stage == Stage::Unread) {
    file.outline = java::outlineOf(source, markers_);
    if (!problem && !file.outline.isMarked) problem = problemOfDecoding(text);
    // It may have held tests, so its problem must be told.
    if (problem) file.outline.isMarked = true;
  }
  if (problem) {
    file.syntax = std::make_unique<java::FileSyntax>(java::FileSyntax{.problems = {*problem}, .isIncomplete = true});
  } else if (wanted == Stage::Parsed || file.outline.isMarked) {
    file.syntax = std::make_unique<java::FileSyntax>(java::parse(source));
  }
  file.stage = file.syntax ? Stage::Parsed : Stage::Outlined;
}

}  // namespace afv::workspace
