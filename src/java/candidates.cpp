#include "java/candidates.hpp"

#include <algorithm>
#include <functional>

#include "java/jdk_types.hpp"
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
  Mentions(std::span<const FileId> unmarked, Sources& sources) : isTaken_(sources.size()) {
    for (const FileId file : unmarked)
      for (const size_t name : sources.outline(file).mentions) filesByName_[name].push_back(file);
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

std::vector<FileId> findCandidates(std::span<const FileId> files, TypeResolver& types) {
  Sources& sources = types.table().sources();
  parallelFor(files.size(), [&](size_t index) { sources.outline(files[index]); });
  // Names can be followed from the marked files only if all of those are known. Otherwise any file may be an heir.
  const bool seesAll = files.size() == sources.size();
  std::vector<FileId> round;
  std::vector<FileId> unmarked;
  for (const FileId file : files) (!seesAll || sources.outline(file).isMarked ? round : unmarked).push_back(file);

  Mentions mentions(unmarked, sources);
  MarkFinder finder(types);
  std::vector<FileId> candidates;
  while (!round.empty()) {
    parallelFor(round.size(), [&](size_t index) { sources.syntax(round[index]); });
    std::vector<size_t> names;
    for (const FileId file : round) {
      const size_t namesBefore = names.size();
      finder.collectNames(types.table().typesOf(file), names);
      if (names.size() > namesBefore || sources.outline(file).isMarked) candidates.push_back(file);
    }
    round = mentions.take(names);
  }
  return candidates;
}

}  // namespace afv::java
