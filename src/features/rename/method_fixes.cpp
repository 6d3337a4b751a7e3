// Works out which method a dangling name meant, and offers to write its present name wherever the former one stands.
#include "features/rename/method_fixes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "features/editor/names_at_cursor.hpp"
#include "features/rename/file_search.hpp"
#include "features/rename/java_search.hpp"
#include "support/nearest_name.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"
#include "workspace/java_files.hpp"

namespace afv::features {
namespace {

using testng::Mention;

class RenameFixes {
 public:
  RenameFixes(Project& project, const SelectedLines& lines, MethodHistory& history)
      : project_(project), lines_(lines), history_(history), names_(project, {lines.path}) {
    history.note(project, *names_.analysis().declarations);
  }

  std::vector<QuickFix> find() {
    const std::string file = project_.fileOf(lines_.path);
    for (const Mention& mention : names_.index().mentions()) {
      if (mention.name.file != file || !sharesLines(mention.name.span, lines_.span)) continue;
      if (mention.declares && mention.method && !mention.value) {
        for (const std::string& formerName : history_.formerNamesOf(project_, *mention.method))
          offer(formerName, *mention.method, true);
      } else if (names_.index().isDangling(mention) && !offerKnownRename(mention)) {
        offerGuesses(mention);
      }
    }
    return std::move(fixes_);
  }

 private:
  bool offerKnownRename(const Mention& dangling) {
    const std::string_view name = withoutPackage(dangling.text);
    for (const auto& type : names_.analysis().declarations->classes) {
      for (const MethodDecl& method : type->methods) {
        if (std::ranges::count(history_.formerNamesOf(project_, method), name) == 0 ||
            std::ranges::count(names_.index().usesLeftBehind(name, method), &dangling) == 0)
          continue;
        offer(name, method, true);
        return true;
      }
    }
    return false;
  }

  /// For a rename that was not seen: the nearest name, or else each one that is possible, if there are few.
  void offerGuesses(const Mention& dangling) {
    constexpr size_t mostGuesses = 5;
    const std::string_view name = withoutPackage(dangling.text);
    const std::vector<const MethodDecl*> methods = names_.index().methodsInPlaceOf(dangling);
    std::vector<std::string_view> candidates;
    std::ranges::transform(methods, std::back_inserter(candidates),
                           [](const MethodDecl* method) { return std::string_view(method->name); });
    const std::string_view nearest = nearestName(name, candidates);
    for (const MethodDecl* method : methods)
      if (nearest.empty() ? methods.size() <= mostGuesses : method->name == nearest)
        offer(name, *method, !nearest.empty());
  }

  /// Whether anything but `uses` has the constant of `use`: another name, another annotation, or code.
  bool isConstantShared(const Mention& use, const std::vector<const Mention*>& uses) {
    const auto isOtherUser = [&](const Mention& other) {
      return other.editableText() == use.editableText() && std::ranges::count(uses, &other) == 0;
    };
    if (std::ranges::any_of(names_.index().mentions(), isOtherUser)) return true;
    const workspace::JavaFiles& javaFiles = project_.workspace().javaFiles();
    std::vector<std::string> files;
    files.reserve(javaFiles.size());
    for (resolve::FileId id = 0; id < javaFiles.size(); ++id) files.emplace_back(javaFiles.path(id));
    const auto search = [&](std::string_view, std::string_view text) {
      return findUses(text, *use.value->constant, Searched::CodeAndAnnotations);
    };
    const auto isElsewhere = [&](const Location& place) {
      return std::ranges::none_of(uses, [&](const Mention* it) {
        return it->name.file == place.file && touches(it->name.span, startOf(place.span));
      });
    };
    return std::ranges::any_of(searchFiles(project_.workspace(), files, workspace::isJavaFile, search), isElsewhere);
  }

  /// The `editableText` of each constant that must keep its value.
  std::vector<Location> sharedConstantsOf(const std::vector<const Mention*>& uses) {
    std::vector<Location> searched;
    std::vector<Location> shared;
    for (const Mention* use : uses) {
      const std::optional<Location> text = use->editableText();
      if (!text || use->isInQuotes || std::ranges::count(searched, *text) > 0) continue;
      searched.push_back(*text);
      if (isConstantShared(*use, uses)) shared.push_back(*text);
    }
    return shared;
  }

  void offer(std::string_view formerName, const MethodDecl& method, bool isPreferred) {
    const std::vector<const Mention*> uses = names_.index().usesLeftBehind(formerName, method);
    QuickFix fix{.isPreferred = isPreferred};
    // A file that two suites include is mentioned for each.
    std::set<std::pair<std::string_view, Span>> counted;
    const std::vector<Location> shared = sharedConstantsOf(uses);
    size_t mended = 0;
    for (const Mention* use : uses) {
      const std::optional<Location> text = use->editableText();
      if (!counted.emplace(use->name.file, use->name.span).second || !text) continue;
      ++mended;
      const std::string_view qualifier = use->text.substr(0, use->text.size() - formerName.size());
      const std::string name = std::string(qualifier) + method.name;
      if (std::ranges::count(shared, *text) > 0)
        fix.edits[project_.pathOf(use->name.file)][use->name.span] = '"' + name + '"';
      else
        fix.edits[project_.pathOf(text->file)][text->span] = name;
      std::ranges::copy_if(lines_.diagnostics, std::back_inserter(fix.diagnostics), [&](const Diagnostic& it) {
        return it.file == project_.pathOf(use->name.file) && touches(it.span, startOf(use->name.span));
      });
    }
    if (mended == 0 || std::ranges::count(fixes_, fix.edits, &QuickFix::edits) > 0) return;
    if (counted.size() == 1)
      fix.title = fmt::format(R"(Change "{}" to "{}")", formerName, method.name);
    else
      fix.title = fmt::format(R"(Change {} {} uses of "{}" to "{}")",
                              mended == counted.size() ? "all" : fmt::format("{} of", mended), counted.size(),
                              formerName, method.name);
    fixes_.push_back(std::move(fix));
  }

  Project& project_;
  const SelectedLines& lines_;
  const MethodHistory& history_;
  NamesAtCursor names_;
  std::vector<QuickFix> fixes_;
};

/// Whether `fix` changes one name and nothing else, just as `ofDiagnostic` does.
bool isSameChange(const QuickFix& fix, const QuickFix& ofDiagnostic) {
  if (fix.edits.size() != 1 || fix.edits.begin()->second.size() != 1 || fix.diagnostics != ofDiagnostic.diagnostics)
    return false;
  return ofDiagnostic.diagnostics.front().replacement == '"' + fix.edits.begin()->second.begin()->second + '"';
}

}  // namespace

bool mayHaveRenameFixes(const SelectedLines& lines, std::string_view text, const MethodHistory::NamesByPath& renamed) {
  if (std::ranges::any_of(lines.diagnostics, testng::tellsOfDanglingName, &Diagnostic::code)) return true;
  const auto [first, last] = renamed.equal_range(lines.path);
  return std::any_of(first, last, [&](const auto& entry) {
    return text.find(entry.second, offsetOf(text, {lines.span.line, 1})) < offsetOf(text, {lines.span.endLine + 1, 1});
  });
}

std::vector<QuickFix> getFixesAfterRename(Project& project, const SelectedLines& lines, MethodHistory& history) {
  std::vector<QuickFix> fixes = RenameFixes(project, lines, history).find();
  for (QuickFix& own : getQuickFixes(lines.diagnostics)) {
    std::erase_if(fixes, [&](const QuickFix& fix) { return isSameChange(fix, own); });
    own.isPreferred = std::ranges::none_of(fixes, [&](const QuickFix& fix) {
      return fix.isPreferred && std::ranges::count(fix.diagnostics, own.diagnostics.front()) > 0;
    });
    fixes.push_back(std::move(own));
  }
  return fixes;
}

}  // namespace afv::features
