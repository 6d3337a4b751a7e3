// Reads, outlines and parses each Java file at most once, on whichever thread first asks for it.

#include "workspace/java_files.hpp"

#include <utility>

#include "lang/java/body.hpp"
#include "lang/java/expression.hpp"
#include "lang/java/outline.hpp"
#include "lang/java/parser.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/undecodable.hpp"

namespace afv::workspace {
namespace {

std::optional<Diagnostic> problemOfReading(const FileText& file) {
  if (file.ok()) return {};
  if (file.reason == FileText::Reason::UnknownEncoding) return unknownEncoding(file);
  return Diagnostic{.code = file.reason == FileText::Reason::TooLarge ? "limit-exceeded" : "unreadable-file",
                    .severity = Severity::Warning,
                    .message = "cannot read this file: " + file.problem};
}

/// The text lasts until the thread's next call. Fresh memory for each file would cost more than the parse.
const FileText& readIntoBuffer(const FileTree& tree, std::string_view path) {
  thread_local FileText content;
  tree.readInto(content, path, largestSourceFile);
  return content;
}

/// Parsing such a file at once spares a second reading.
bool willBeParsed(std::string_view path, const resolve::Outline& outline) {
  return outline.isMarked || (!outline.mentions.empty() && contains(path, "src/test/"));
}

}  // namespace

void JavaFiles::File::takeFrom(File& other) {
  stage = other.stage.exchange(Stage::Unread);
  dependsOnEncoding = other.dependsOnEncoding;
  outline = std::move(other.outline);
  syntax = std::move(other.syntax);
}

void JavaFiles::setPaths(const std::vector<std::string>& paths) {
  std::vector<File> files(paths.size());
  for (size_t index = 0; index < paths.size(); ++index) {
    files[index].path = paths[index];
    if (const std::optional<resolve::FileId> old = files_.empty() ? std::nullopt : find(paths[index]))
      files[index].takeFrom(files_[*old]);
  }
  byStem_.isFilled = false;
  byFolderName_.isFilled = false;
  files_ = std::move(files);
}

void JavaFiles::takeOver(JavaFiles& other, const std::function<bool(std::string_view path)>& isSame) {
  for (File& file : files_) {
    const std::optional<resolve::FileId> twin = other.find(file.path);
    // The other build may state another encoding.
    if (twin && !other.files_[*twin].dependsOnEncoding && isSame(file.path)) file.takeFrom(other.files_[*twin]);
  }
}

void JavaFiles::forget(std::string_view path) {
  for (resolve::FileId file = 0; file < files_.size(); ++file)
    if (isWithin(files_[file].path, path)) forget(file);
}

void JavaFiles::forget(resolve::FileId file) {
  files_[file].stage = Stage::Unread;
  files_[file].syntax.reset();
}

std::vector<resolve::FileId> JavaFiles::filesThatDependOnEncoding() const {
  std::vector<resolve::FileId> files;
  for (resolve::FileId file = 0; file < files_.size(); ++file)
    if (files_[file].dependsOnEncoding) files.push_back(file);
  return files;
}

std::optional<resolve::FileId> JavaFiles::find(std::string_view path) const {
  for (const resolve::FileId file : filesNamed(stemOf(path)))
    if (files_[file].path == path) return file;
  return {};
}

std::span<const resolve::FileId> JavaFiles::filesNamed(std::string_view stem) const {
  return lookUp(byStem_, stem, stemOf);
}

std::span<const resolve::FileId> JavaFiles::filesInFoldersNamed(std::string_view name) const {
  return lookUp(byFolderName_, name, [](std::string_view path) { return fileNameOf(folderOf(path)); });
}

std::span<const resolve::FileId> JavaFiles::lookUp(Index& index, std::string_view key,
                                                   std::string_view (*keyOf)(std::string_view)) const {
  if (!index.isFilled) {
    const std::scoped_lock lock(index.filling);
    if (!index.isFilled) {
      index.files.clear();
      if (&index == &byStem_) index.files.reserve(files_.size());
      for (resolve::FileId file = 0; file < files_.size(); ++file) index.files[keyOf(path(file))].push_back(file);
      index.isFilled = true;
    }
  }
  const auto found = index.files.find(key);
  if (found == index.files.end()) return {};
  return found->second;
}

const resolve::Outline& JavaFiles::outline(resolve::FileId file) {
  if (files_[file].stage < Stage::Outlined) load(files_[file], Stage::Outlined);
  return files_[file].outline;
}

const resolve::FileSyntax& JavaFiles::syntax(resolve::FileId file) {
  if (files_[file].stage < Stage::Parsed) load(files_[file], Stage::Parsed);
  return *files_[file].syntax;
}

std::vector<resolve::NameHash> JavaFiles::possibleTypesOf(resolve::FileId file) const {
  if (files_[file].stage < Stage::Parsed) return java::possibleTypesIn(readIntoBuffer(tree_, files_[file].path).text);
  std::vector<resolve::NameHash> names;
  for (const resolve::TypeSyntax& type : files_[file].syntax->types) names.push_back(resolve::hashOfName(type.name));
  return names;
}

std::optional<resolve::BodySyntax> JavaFiles::readBody(resolve::FileId file,
                                                       const resolve::MethodSyntax& method) const {
  FileText content;
  tree_.readInto(content, files_[file].path, largestSourceFile);
  return java::readBody(java::SourceText(content.text), method);
}

const resolve::ExpressionReader& JavaFiles::expressionReader() const { return java::expressionReader(); }

void JavaFiles::load(File& file, Stage wanted) {
  const std::scoped_lock lock(file.loading);
  if (file.stage >= wanted) return;
  const FileText& content = readIntoBuffer(tree_, file.path);
  std::optional<Diagnostic> problem = problemOfReading(content);
  java::SourceText source(content.text);
  if (file.stage == Stage::Unread) {
    file.outline = java::outlineOf(source, markers_);
    if (!problem && !file.outline.isMarked) problem = problemOfNulBytes(content.text, markers_);
    file.dependsOnEncoding = file.dependsOnEncoding || !source.isPlain() || problem;
    // It may have held tests, so its problem must be told.
    if (problem) file.outline.isMarked = true;
  }
  if (problem) {
    file.syntax =
        std::make_unique<resolve::FileSyntax>(resolve::FileSyntax{.problems = {*problem}, .isIncomplete = true});
  } else if (wanted == Stage::Parsed || willBeParsed(file.path, file.outline)) {
    auto syntax = std::make_unique<resolve::FileSyntax>(java::parse(source));
    if (!source.isPlain()) judgeBadBytes(syntax->problems, source, file.outline.isMarked);
    file.syntax = std::move(syntax);
  }
  file.stage = file.syntax ? Stage::Parsed : Stage::Outlined;
}

}  // namespace afv::workspace
