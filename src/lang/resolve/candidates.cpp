// Picks the files that may hold tests. A class can inherit all its tests, so a file that names no framework may still
// be one of them.

#include "lang/resolve/candidates.hpp"

#include <algorithm>
#include <cstddef>
#include <mutex>
#include <utility>
#include <vector>

#include "lang/resolve/library_subclasses.hpp"
#include "lang/resolve/linker.hpp"
#include "lang/resolve/name_resolver.hpp"
#include "support/parallel.hpp"

namespace afv::resolve {
namespace {

/// Searches from a class, through supertypes and annotations, for a framework's annotation or a top-level class of a
/// marked file. It notes in the symbols only the answers that hold wherever a search starts.
class TestSearch {
 public:
  explicit TestSearch(const SymbolTable& table) : table_(table), linker_(table), names_(table, linker_) {}

  bool mayHoldTests(const Symbol& start) {
    if (const Symbol::Answer known = answerFor(start); known != Symbol::Answer::NotAsked)
      return known == Symbol::Answer::Yes;
    reached_ = {{&start, 0}};
    seen_ = {&start};
    for (current_ = 0; current_ < reached_.size(); ++current_) {
      if (!leadsToTests(*reached_[current_].type)) continue;
      for (size_t step = current_; step != 0; step = reached_[step].cameFrom)
        reached_[step].type->mayHoldTests = Symbol::Answer::Yes;
      start.mayHoldTests = Symbol::Answer::Yes;
      return true;
    }
    for (const Reached& reached : reached_) reached.type->mayHoldTests = Symbol::Answer::No;
    return false;
  }

 private:
  struct Reached {
    const Symbol* type;
    size_t cameFrom;
  };

  bool isInMarkedFile(const Symbol& type) const {
    return type.isSource() && table_.sources().outline(type.file).isMarked;
  }

  Symbol::Answer answerFor(const Symbol& type) const {
    // A member type must earn its answer: one `Builder` in a test would have every file with a builder parsed.
    if (!type.outer && isInMarkedFile(type)) return Symbol::Answer::Yes;
    return type.isDeclared() ? type.mayHoldTests.load() : Symbol::Answer::No;
  }

  /// Whether the type is known to be what we search for. If that is open, it is looked at later.
  bool follow(const Symbol* type) {
    const Symbol::Answer known = type ? answerFor(*type) : Symbol::Answer::No;
    if (known == Symbol::Answer::NotAsked && seen_.insert(type).second) reached_.push_back({type, current_});
    return known == Symbol::Answer::Yes;
  }

  bool followAnnotation(const Symbol* type) { return type && (isOfFramework(*type) || follow(type)); }

  bool followAnnotations(const Modifiers& modifiers, Place place) {
    return std::ranges::any_of(modifiers.annotations, [&](const AnnotationSyntax& annotation) {
      return followAnnotation(names_.resolveAnnotation(annotation.name, place));
    });
  }

  bool followCompiled(const Symbol& type) {
    const auto isAnnotated = [&](const auto& declaration) {
      return std::ranges::any_of(declaration.annotations, [&](const Annotation& annotation) {
        return followAnnotation(table_.findByBinaryName(annotation.type, type.path));
      });
    };
    return isAnnotated(type.compiled->declaration) ||
           std::ranges::any_of(type.compiled->declaration.methods, isAnnotated);
  }

  bool leadsToTests(const Symbol& type) {
    for (const Symbol* supertype : linker_.supertypesOf(type))
      if (follow(supertype)) return true;
    if (type.compiled) return followCompiled(type);
    if (followAnnotations(type.syntax->modifiers, {type.file, type.outer})) return true;
    for (const MethodSyntax& method : type.syntax->methods)
      if (followAnnotations(method.modifiers, {type.file, &type})) return true;
    return isInMarkedFile(type) &&
           std::ranges::any_of(type.nested(), [this](const Symbol& member) { return follow(&member); });
  }

  const SymbolTable& table_;
  Linker linker_;
  NameResolver names_;
  std::vector<Reached> reached_;
  HashSet<const Symbol*> seen_;
  size_t current_ = 0;
};

/// Hands out each unmarked file once, as soon as it mentions the name of a class that may hold tests.
class Mentions {
 public:
  explicit Mentions(size_t fileCount) : isTaken_(fileCount) {}

  void addUnmarked(std::span<const FileId> files, Sources& sources) {
    for (const FileId file : files)
      if (const Outline& outline = sources.outline(file); !outline.isMarked)
        for (const NameHash name : outline.mentions) filesByName_[name].push_back(file);
  }

  /// Any thread may call it.
  void addClass(const Symbol& type) {
    const std::scoped_lock lock(mutex_);
    newNames_.push_back(hashOfName(type.syntax->name));
  }

  std::vector<FileId> takeFiles() {
    std::vector<FileId> taken;
    for (const NameHash name : std::exchange(newNames_, {})) {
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
  std::mutex mutex_;
  HashMap<NameHash, std::vector<FileId>> filesByName_;
  std::vector<NameHash> newNames_;
  std::vector<bool> isTaken_;
};

}  // namespace

void forEachCandidate(const SearchedFiles& files, const SymbolTable& table, const std::function<void(FileId)>& visit) {
  Sources& sources = table.sources();
  Mentions mentions(sources.size());
  const auto examine = [&](FileId file, bool isInTestFolder) {
    const Outline& outline = sources.outline(file);
    if (!outline.isMarked && outline.mentions.empty()) return;
    TestSearch search(table);
    bool isCandidate = outline.isMarked;
    for (const Symbol& type : table.symbolsOf(file).all()) {
      if (!search.mayHoldTests(type)) continue;
      mentions.addClass(type);
      isCandidate = true;
    }
    if (isCandidate || (isInTestFolder && mayInheritFromLibrary(file, table))) visit(file);
  };
  // Reading all files first keeps two threads from wanting the same one at the same time.
  parallelForSmall(files.elsewhere.size(), [&](size_t index) { sources.outline(files.elsewhere[index]); });
  const BackgroundJob indexing([&] {
    if (files.areAllWithTests) mentions.addUnmarked(files.elsewhere, sources);
  });
  const size_t testFiles = files.inTestFolders.size();
  parallelForSmall(testFiles + files.elsewhere.size(), [&](size_t index) {
    if (index < testFiles)
      examine(files.inTestFolders[index], true);
    else if (const FileId file = files.elsewhere[index - testFiles];
             !files.areAllWithTests || sources.outline(file).isMarked)
      examine(file, false);
  });
  indexing.wait();
  for (std::vector<FileId> round = mentions.takeFiles(); !round.empty(); round = mentions.takeFiles())
    parallelFor(round.size(), [&](size_t index) { examine(round[index], false); });
}

}  // namespace afv::resolve
