#include "java/candidates.hpp"

#include <algorithm>
#include <functional>

#include "support/parallel.hpp"
#include "support/text_source.hpp"

namespace afv::java {
namespace {

void collectNames(const std::vector<TypeSyntax>& types, std::vector<size_t>& names) {
  for (const TypeSyntax& type : types) {
    names.push_back(std::hash<std::string_view>{}(type.name));
    collectNames(type.nested, names);
  }
}

/// The unmarked files that mention, directly or through each other, a name that a marked file declares.
std::vector<FileId> followMentions(std::span<const FileId> marked, std::span<const FileId> unmarked, Sources& sources) {
  HashMap<size_t, std::vector<FileId>> mentioning;
  for (const FileId file : unmarked)
    for (const size_t name : sources.outline(file).mentions) mentioning[name].push_back(file);
  std::vector<bool> isFound(sources.size());
  std::vector<FileId> found;
  std::vector<size_t> names;
  for (const FileId file : marked) collectNames(sources.syntax(file).types, names);
  while (!names.empty()) {
    const size_t firstNew = found.size();
    for (const size_t name : names) {
      const auto files = mentioning.find(name);
      if (files == mentioning.end()) continue;
      for (const FileId file : files->second)
        if (!isFound[file]) {
          isFound[file] = true;
          found.push_back(file);
        }
      mentioning.erase(files);
    }
    names.clear();
    parallelFor(found.size() - firstNew, [&](size_t index) { sources.syntax(found[firstNew + index]); });
    for (const FileId file : std::span(found).subspan(firstNew)) collectNames(sources.syntax(file).types, names);
  }
  return found;
}

class MarkFinder {
 public:
  explicit MarkFinder(TypeResolver& types) : types_(types) {}

  bool reachesMark(Symbol* type) {
    if (!type || !type->isSource()) return false;
    if (types_.table().sources().outline(type->file).isMarked) return true;
    if (!types_.table().load(*type) || depth_ > deepestNesting) return false;
    if (const auto [known, isNew] = answers_.emplace(type, false); !isNew) return known->second;
    ++depth_;
    const bool answer = std::ranges::any_of(types_.supertypes(*type), [this](Symbol* up) { return reachesMark(up); }) ||
                        hasMarkedAnnotation(type->syntax->modifiers, {type->file, type->outer}) ||
                        std::ranges::any_of(type->syntax->methods, [&](const MethodSyntax& method) {
                          return hasMarkedAnnotation(method.modifiers, {type->file, type});
                        });
    --depth_;
    return answers_[type] = answer;
  }

  bool anyReachesMark(std::span<Symbol* const> types) {
    return std::ranges::any_of(types,
                               [this](Symbol* type) { return reachesMark(type) || anyReachesMark(type->nested); });
  }

 private:
  bool hasMarkedAnnotation(const Modifiers& modifiers, Place place) {
    return std::ranges::any_of(modifiers.annotations, [&](const AnnotationSyntax& annotation) {
      return reachesMark(types_.resolve(annotation.name, place));
    });
  }

  TypeResolver& types_;
  HashMap<const Symbol*, bool> answers_;
  size_t depth_ = 0;
};

}  // namespace

std::vector<FileId> findCandidates(std::span<const FileId> files, TypeResolver& types) {
  Sources& sources = types.table().sources();
  // Names can be followed from the marked files only if all of those are known.
  const bool seesAll = files.size() == sources.size();
  parallelFor(files.size(), [&](size_t index) {
    if (!seesAll) sources.syntax(files[index]);
    sources.outline(files[index]);
  });
  std::vector<FileId> candidates;
  std::vector<FileId> doubtful;
  for (const FileId file : files) (sources.outline(file).isMarked ? candidates : doubtful).push_back(file);
  if (seesAll) doubtful = followMentions(candidates, doubtful, sources);
  MarkFinder finder(types);
  for (const FileId file : doubtful)
    if (finder.anyReachesMark(types.table().typesOf(file))) candidates.push_back(file);
  return candidates;
}

}  // namespace afv::java
