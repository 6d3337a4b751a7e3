// Decides in which of the build's tasks and `<test>`s the selected tests are to run.
#include "launch/choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "graph/selected_tests.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

using graph::dropFrom;
using graph::testOf;
using graph::TestOfClass;

bool selectsNothing(const graph::Selection& selection) {
  return std::ranges::all_of(selection, [](const auto& nodes) { return nodes.empty(); });
}

std::string_view contextNameOf(const Scope& scope) { return scope.suiteFile.empty() ? scope.task : scope.name; }

/// A context is named by its module, task, suite file or `<test>`, or by several of those with `/` between them.
bool isNamedBy(const Scope& scope, std::string_view name) {
  if (scope.isLeftOutByBuild) return false;
  const std::string_view test = scope.suiteFile.empty() ? std::string_view() : scope.name;
  for (const std::string_view part : {std::string_view(scope.module), std::string_view(scope.task),
                                      fileNameOf(scope.suiteFile), stemOf(scope.suiteFile), test}) {
    if (!part.empty() && name == part) return true;
    if (!part.empty() && name.starts_with(part) && name[part.size()] == '/') name.remove_prefix(part.size() + 1);
  }
  return false;
}

struct SelectorInContext {
  std::string selector;
  std::string context;
};

SelectorInContext splitOffContext(std::span<const Scope> scopes, const std::string& text) {
  for (size_t at = text.find('@'); at != std::string::npos; at = text.find('@', at + 1)) {
    SelectorInContext parts{text.substr(0, at), text.substr(at + 1)};
    // A group may have the sign in its name, but a class or a method cannot.
    if (!contains(text, "group:") ||
        std::ranges::any_of(scopes, [&](const Scope& scope) { return isNamedBy(scope, parts.context); }))
      return parts;
  }
  return {text, ""};
}

graph::Selection selectInContext(std::span<const Scope> scopes, const SelectorInContext& named) {
  graph::Selection selection = graph::select(scopes, {&named.selector, 1}, graph::Ambiguity::Refuse);
  if (named.context.empty()) return selection;
  std::vector<std::string> others;
  for (size_t index = 0; index < scopes.size(); ++index) {
    if (selection[index].empty() || isNamedBy(scopes[index], named.context)) continue;
    if (!scopes[index].isLeftOutByBuild) others.push_back(fmt::format("\"{}\"", contextNameOf(scopes[index])));
    selection[index].clear();
  }
  if (!selectsNothing(selection)) return selection;
  dropRepeats(others);
  throw UserError(fmt::format("the build does not run {} in a task or <test> called \"{}\"{}", named.selector,
                              named.context, others.empty() ? "" : "; it does in " + join(others, ", ")));
}

/// The tests that a selector names but that are not run, for a sentence on them.
class PassedOver {
 public:
  void add(const TestNode& node, std::string_view why) {
    if (tests_.insert(testOf(node)).second && first_.empty())
      first_ = fmt::format("{} does not run ({})", node.id.text(), why);
  }
  std::string sentence() const {
    if (tests_.size() < 2) return first_;
    return fmt::format("{}, and the same is true of {}", first_, counted(tests_.size() - 1, "other selected test"));
  }

 private:
  std::set<TestOfClass> tests_;
  std::string first_;
};

/// Drops the tests that their framework never calls, and those that the build leaves out, unless it runs none.
void keepWhatRuns(std::span<const Scope> scopes, graph::Selection& selection, PassedOver& passedOver) {
  const auto runnable =
      graph::selectedTests(selection, scopes, [](const Scope&, const TestNode& node) { return node.runs(); });
  const auto runByBuild = graph::selectedTests(selection, scopes, [](const Scope& scope, const TestNode& node) {
    return node.runs() && !scope.isLeftOutByBuild;
  });
  dropFrom(selection, scopes, [&](const Scope& scope, const TestNode& node) {
    if (!runnable.contains(testOf(node))) passedOver.add(node, describe(node.whyNotRun));
    if (!node.runs()) return true;
    if (!scope.isLeftOutByBuild || runByBuild.empty()) return false;
    if (!runByBuild.contains(testOf(node))) passedOver.add(node, "the build leaves it out; name it to run it alone");
    return true;
  });
}

void addTo(graph::Selection& all, graph::Selection more) {
  for (size_t index = 0; index < all.size(); ++index) append(all[index], std::move(more[index]));
}

}  // namespace

bool Choice::isEmpty() const { return selectsNothing(anywhere) && selectsNothing(pinned); }

graph::Selection selectInContexts(std::span<const Scope> scopes, std::span<const std::string> selectors) {
  graph::Selection all(scopes.size());
  for (const std::string& text : selectors) addTo(all, selectInContext(scopes, splitOffContext(scopes, text)));
  std::ranges::for_each(all, std::ranges::sort);
  return all;
}

std::string keepUsualContexts(std::span<const Scope> scopes, graph::Selection& selection) {
  const auto rankOf = [](const Scope& scope, const TestNode& node) {
    return std::tuple(node.runs(), !scope.isLeftOutByBuild, isWithin(node.runningClass->file, scope.module),
                      scope.task == "test");
  };
  std::map<TestOfClass, std::pair<const Scope*, const TestNode*>> usual;
  for (size_t index = 0; index < scopes.size(); ++index) {
    for (const NodeIndex chosen : selection[index]) {
      const TestNode& node = scopes[index].nodes[chosen];
      auto& best = usual[testOf(node)];
      if (!best.first || rankOf(scopes[index], node) > rankOf(*best.first, *best.second))
        best = {&scopes[index], &node};
    }
  }
  std::string sentence;
  dropFrom(selection, scopes, [&](const Scope& scope, const TestNode& node) {
    const Scope& best = *usual[testOf(node)].first;
    if (!node.runs()) return true;
    if (scope.command == best.command && scope.isLeftOutByBuild == best.isLeftOutByBuild) return false;
    if (sentence.empty() && !scope.isLeftOutByBuild)
      sentence = fmt::format("`{}` runs {} too; end the selector in @{} to run it there", join(scope.command, " "),
                             node.id.text(), scope.module == best.module ? scope.task : scope.module);
    return true;
  });
  return sentence;
}

Choice chooseTests(std::span<const Scope> scopes, std::span<const std::string> selectors) {
  Choice choice(scopes.size());
  PassedOver passedOver;
  for (const std::string& text : selectors) {
    const SelectorInContext named = splitOffContext(scopes, text);
    graph::Selection found = selectInContext(scopes, named);
    keepWhatRuns(scopes, found, passedOver);
    addTo(named.context.empty() ? choice.anywhere : choice.pinned, std::move(found));
  }
  if (choice.isEmpty()) throw UserError(passedOver.sentence());
  choice.notes = {passedOver.sentence(), keepUsualContexts(scopes, choice.anywhere)};
  std::erase(choice.notes, "");
  return choice;
}

}  // namespace afv::launch
