// Runs the resolver: fills in the files that may hold tests, then in rounds all that they point to, and their packages.

#include "lang/resolve/declare.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "lang/resolve/candidates.hpp"
#include "lang/resolve/class_filler.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/program_end.hpp"
#include "support/text.hpp"

namespace afv::resolve {
namespace {

/// `Outer` for `shop.Outer$Inner`.
std::string_view topLevelNameOf(const WantedClass& wanted) {
  const std::string_view name = withoutPackage(wanted.name);
  return name.substr(0, name.find('$', 1));
}

class Declarer {
 public:
  Declarer(Sources& sources, const DeclareRequest& request, LongTextCount& longText)
      : sources_(sources),
        request_(request),
        longText_(longText),
        knownTypes_(request.libraryTypes, request.libraryConstants),
        table_(sources, knownTypes_, request.classPathOf, request.reachOf),
        declared_(table_) {}

  void run() {
    const auto addCandidate = [this](FileId file) {
      fillInFile(file);
      const std::scoped_lock lock(mutex_);
      candidates_.push_back(file);
    };
    forEachCandidate(request_.files, table_, addCandidate);
    // The tests have the first say in which package-info.java counts for their package.
    declarePackagesOf(std::move(candidates_));
    std::vector<const Symbol*> named(request_.classes.size());
    parallelForSmall(named.size(), [&](size_t index) { named[index] = findTopLevelOf(request_.classes[index]); });
    for (size_t index = 0; index < named.size(); ++index) declareByName(request_.classes[index], named[index]);
    fillInWaiting();
  }

  Declarations takeResult(std::vector<Diagnostic>& problems) {
    std::ranges::stable_sort(problems_, {}, &Diagnostic::file);
    append(problems, std::move(problems_));
    result_.classes = declared_.takeAll();
    return std::move(result_);
  }

 private:
  /// Any thread may call it.
  void fillInFile(FileId file) {
    if (!declared_.claim(file)) return;
    std::vector<Diagnostic> problems = sources_.syntax(file).problems;
    for (Diagnostic& problem : problems) problem.file = sources_.path(file);
    ClassFiller filler(table_, declared_, longText_, problems);
    for (const Symbol& type : table_.symbolsOf(file).all()) filler.fillInSource(type, request_.wantsBody);
    if (problems.empty()) return;
    const std::scoped_lock lock(mutex_);
    append(problems_, std::move(problems));
  }

  void fillInWaiting() {
    for (auto round = declared_.takeWaiting(); !round.files.empty() || !round.compiled.empty();
         round = declared_.takeWaiting()) {
      parallelFor(round.files.size(), [&](size_t index) { fillInFile(round.files[index]); });
      parallelFor(round.compiled.size(), [&](size_t index) {
        std::vector<Diagnostic> none;
        ClassFiller(table_, declared_, longText_, none).fillInCompiled(*round.compiled[index], request_.wantsBody);
      });
      declarePackagesOf(std::move(round.files));
    }
  }

  const Symbol* findTopLevelOf(const WantedClass& wanted) const {
    const std::string_view package = packageOf(wanted.name);
    const std::string_view topLevel = topLevelNameOf(wanted);
    const Symbol* type = table_.load(table_.findInPackage(package, topLevel, wanted.from));
    return type && !type->isKnownType() ? type : table_.findInOtherFiles(package, topLevel, wanted.from);
  }

  void declareByName(const WantedClass& wanted, const Symbol* type) {
    const std::string_view package = packageOf(wanted.name);
    const std::string_view topLevel = topLevelNameOf(wanted);
    if (type && type->isSource() && sources_.filesNamed(topLevel).size() > 1)
      result_.meantSources[{binaryNameOf(package, '.', topLevel), std::string(folderOf(wanted.from))}] = type->path;
    if (declared_.declarationOf(type)) return;
    if (!table_.filesOfPackage(package, wanted.from).empty()) declarePackage(package, wanted.from);
  }

  void declarePackagesOf(std::vector<FileId> files) {
    // A package may have files in many folders, and only one of them can choose its package-info.java.
    const auto rank = [this](FileId file) {
      return std::pair(contains(sources_.path(file), "/main/"), sources_.path(file));
    };
    HashMap<std::string_view, FileId> choosers;
    for (const FileId file : files) {
      const FileSyntax& syntax = sources_.syntax(file);
      if (syntax.types.empty()) continue;
      const auto [chooser, isNew] = choosers.emplace(syntax.package, file);
      if (!isNew && rank(file) < rank(chooser->second)) choosers[syntax.package] = file;
    }
    files.clear();
    for (const auto& chooser : choosers) files.push_back(chooser.second);
    // A package comes before those within it.
    std::ranges::sort(files, {}, [this](FileId file) { return sources_.syntax(file).package; });
    for (const FileId file : files) declarePackage(sources_.syntax(file).package, sources_.path(file));
  }

  std::span<const FileId> packageInfosOf(std::string_view package) {
    if (!packageInfos_) {
      packageInfos_.emplace();
      const std::span<const FileId> files = sources_.filesNamed("package-info");
      parallelForSmall(files.size(), [&](size_t index) { sources_.outline(files[index]); });
      for (const FileId file : files) (*packageInfos_)[sources_.outline(file).package].push_back(file);
    }
    const auto found = packageInfos_->find(package);
    if (found == packageInfos_->end()) return {};
    return found->second;
  }

  /// Adds the package, and those of its parents that have annotations.
  void declarePackage(std::string_view package, std::string_view from) {
    if (!result_.packages.try_emplace(std::string(package)).second) return;
    for (std::string_view name = package; !name.empty(); name = packageOf(name)) {
      const std::span<const FileId> infos = packageInfosOf(name);
      if (infos.empty()) continue;
      const FileId file = std::ranges::min(
          infos, [&](FileId a, FileId b) { return isNearer(sources_.path(a), sources_.path(b), from); });
      const std::vector<AnnotationSyntax>& annotations = sources_.syntax(file).packageAnnotations;
      if (annotations.empty()) continue;
      // Java never loads a parent package that has no classes, so its annotations reach nothing.
      if (name != package && table_.filesOfPackage(name, from).size() <= infos.size()) continue;
      PackageDecl& declaration = result_.packages[std::string(name)];
      if (!declaration.file.empty()) continue;
      declaration.file = sources_.path(file);
      declaration.annotations = ClassFiller(table_, declared_, longText_, problems_).annotationsOf(annotations, {file});
    }
  }

  Sources& sources_;
  const DeclareRequest& request_;
  LongTextCount& longText_;
  KnownTypes knownTypes_;
  SymbolTable table_;
  DeclaredClasses declared_;
  std::optional<HashMap<std::string_view, std::vector<FileId>>> packageInfos_;
  Declarations result_;

  std::mutex mutex_;  ///< For the two below, while several threads are at work.
  std::vector<FileId> candidates_;
  std::vector<Diagnostic> problems_;
};

}  // namespace

Declarations declare(Sources& sources, const DeclareRequest& request, std::vector<Diagnostic>& problems) {
  LongTextCount longText;
  auto declarer = makeForAnalysis<Declarer>(sources, request, longText);
  declarer->run();
  // Which uses of long constants came before the limit was a matter of chance. A second run refuses all of them.
  if (longText.isPastLimit()) {
    declarer = std::make_shared<Declarer>(sources, request, longText);
    declarer->run();
  }
  return declarer->takeResult(problems);
}

}  // namespace afv::resolve
