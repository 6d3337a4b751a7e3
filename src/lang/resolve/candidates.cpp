#include "lang/resolve/candidates.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "lang/resolve/jdk_types.hpp"
#include "support/parallel.hpp"
#include "support/text_source.hpp"

namespace afv::java {
namespace {

class MarkFinder {
 public:
  explicit MarkFinder(TypeResolver& types) : types_(types) {}

  bool reachesMark(Symbol* type) {
    if (!type || !type->isSource()) return false;
    // A member type must bear a mark itself: one `Builder` in a test would have every file with a builder parsed.
    const bool isInMarkedFile = types_.table().sources().outline(type->file).isMarked;
    if (isInMarkedFile && !type->outer) return true;
    if (!types_.table().load(*type) || depth_ > deepestNesting) return false;
    if (const auto [known, isNew] = answers_.emplace(type, false); !isNew) return known->second;
    ++depth_;
    const bool answer =
        std::ranges::any_of(types_.supertypes(*type), [this](Symbol* up) { return reachesMark(up); }) ||
        hasMarkedAnnotation(type->syntax->modifiers, {type->file, type->outer}) ||
        std::ranges::any_of(
            type->syntax->methods,
            [&](const MethodSyntax& method) { return hasMarkedAnnotation(method.modifiers, {type->file, type}); }) ||
        (isInMarkedFile && std::ranges::any_of(type->nested, [this](Symbol* in) { return reachesMark(in); }));
    --depth_;
    return answers_[type] = answer;
  }

  /// Adds the names of those types, and of their members, that reach a mark.
  void collectNames(std::span<Symbol* const> types, std::vector<size_t>& names) {
    for (Symbol* type : types) {
      if (reachesMark(type)) names.push_back(std::hash<std::string_view>{}(type->syntax->name));
      collectNames(type->nested, names);
    }
  }

 private:
  bool hasMarkedAnnotation(const Modifiers& modifiers, Place place) {
    return std::ranges::any_of(modifiers.annotations, [&](const AnnotationSyntax& annotation) {
      Symbol* type = types_.resolveAnnotation(annotation.name, place);
      const bool isOfFramework =
          type && !type->isSource() && type->origin != Symbol::Origin::Library && !isJdkName(type->name);
      return isOfFramework || reachesMark(type);
    });
  }

  TypeResolver& types_;
  HashMap<const Symbol*, bool> answers_;
  size_t depth_ = 0;
};

/// Hands out each unmarked file once, as soon as it mentions a name that is asked about.
class Mentions {
 public:
  explicit Mentions(size_t fileCount) : isTaken_(fileCount) {}

  void add(FileId file, const Outline& outline) {
    for (const size_t name : outline.mentions) filesByName_[name].push_back(file);
  }

  std::vector<FileId> take(std::span<const size_t> names) {
    std::vector<FileId> taken;
    for (const size_t name : names) {
      const auto files = filesByName_.find(name);
      if (files == filesByName_.end()) continue;
      for (const FileId file : files->second) {
        if (!isTaken_[file]) taken.push_back(file);
        isTaken_[file] = true;
      }
      filesByName_.erase(files);
    }
    return taken;
  }

 private:
  HashMap<size_t, std::vector<FileId>> filesByName_;
  std::vector<bool> isTaken_;
};

}  // namespace

void forEachCandidate(std::span<const FileId> files, TypeResolver& types, const std::function<void(FileId)>& visit) {
  Sources& sources = types.table().sources();
  MarkFinder finder(types);
  std::vector<size_t> names;
  const auto examine = [&](FileId file) {
    const size_t namesBefore = names.size();
    finder.collectNames(types.table().typesOf(file), names);
    if (names.size() > namesBefore || sources.outline(file).isMarked) visit(file);
  };
  const auto examineAll = [&](std::span<const FileId> round) {
    parallelPipeline(
        round.size(), [&](size_t index) { sources.syntax(round[index]); },
        [&](size_t index) { examine(round[index]); });
  };
  // Names can be followed from the marked files only if all of those are known. Otherwise any file may be an heir.
  if (files.size() < sources.size()) {
    examineAll(files);
    return;
  }
  Mentions mentions(sources.size());
  const auto sortOut = [&](size_t index) {
    if (const Outline& outline = sources.outline(files[index]); outline.isMarked)
      examine(files[index]);
    else
      mentions.add(files[index], outline);
  };
  parallelPipeline(files.size(), [&](size_t index) { sources.outline(files[index]); }, sortOut);
  while (!names.empty()) examineAll(mentions.take(std::exchange(names, {})));
}

}  // namespace afv::java
