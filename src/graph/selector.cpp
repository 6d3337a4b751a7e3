// Reads selectors such as `+CartTest::pay`, and finds the tests that they choose.

#include "graph/selector.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "graph/closure.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/glob.hpp"
#include "support/nearest_name.hpp"
#include "support/text.hpp"

namespace afv::graph {
namespace {

/// A name in which only `*` is special.
class NamePattern {
 public:
  NamePattern() = default;
  explicit NamePattern(std::string_view text) : text_(text) {
    if (!contains(text, "*")) return;
    for (const char letter : text) {
      if (contains("?[\\", std::string_view(&letter, 1))) glob_ += '\\';
      glob_ += letter;
    }
  }

  const std::string& text() const { return text_; }
  bool isGiven() const { return !text_.empty(); }
  bool hasWildcard() const { return !glob_.empty(); }
  bool matches(std::string_view name) const { return hasWildcard() ? matchesGlob(glob_, name) : name == text_; }

 private:
  std::string text_;
  std::string glob_;
};

std::string withDots(std::string_view className) {
  std::string dotted(className);
  std::ranges::replace(dotted, '$', '.');
  return dotted;
}

struct ParsedSelector {
  std::string_view text;
  bool addsPrerequisites = false;
  bool addsDependents = false;
  NamePattern group;
  NamePattern testClass;  ///< With dots for `$`.
  NamePattern method;
  bool isBareName = false;  ///< It may name a class or a method, and is held as both.
};

ParsedSelector parseSelector(std::string_view text) {
  std::string_view name = trim(text);
  ParsedSelector selector{.text = text, .addsPrerequisites = name.starts_with('+')};
  name.remove_prefix(selector.addsPrerequisites ? 1 : 0);
  selector.addsDependents = name.ends_with('+');
  name.remove_suffix(selector.addsDependents ? 1 : 0);

  constexpr std::string_view groupPrefix = "group:";
  if (name.starts_with(groupPrefix) && name.size() > groupPrefix.size() && name[groupPrefix.size()] != ':') {
    selector.group = NamePattern(name.substr(groupPrefix.size()));
    return selector;
  }
  const size_t split = std::min(name.find("::"), name.find('#'));
  selector.isBareName = split == std::string_view::npos;
  const std::string_view testClass = name.substr(0, split);
  const std::string_view method = selector.isBareName ? name : name.substr(split + (name[split] == '#' ? 1 : 2));
  for (const std::string_view part : {testClass, method})
    if (part.empty() || part.find_first_of(":#+/\\ ") != std::string_view::npos)
      throw UserError(fmt::format(
          "\"{}\" is not a selector; write Class, Class::method, method or group:NAME, with * as a wildcard", text));
  selector.testClass = NamePattern(withDots(testClass));
  selector.method = NamePattern(method);
  return selector;
}

/// The ways to read a class name. The first that finds a test counts, so a whole name is never ambiguous.
enum class ClassNameForm : uint8_t { WholeName, ShortName, DeclaringClass };

bool namesClass(const NamePattern& pattern, std::string_view binaryName, ClassNameForm form) {
  if (form == ClassNameForm::WholeName) return withDots(binaryName) == pattern.text();
  // Without a dot, a wildcard must not run into package names.
  const std::string name = withDots(contains(pattern.text(), ".") ? binaryName : withoutPackage(binaryName));
  for (std::string_view rest = name;; rest.remove_prefix(rest.find('.') + 1)) {
    if (pattern.matches(rest)) return true;
    if (!contains(rest, ".")) return false;
  }
}

Selection matchTests(std::span<const Scope> scopes, const ParsedSelector& selector, ClassNameForm form) {
  std::string_view lastClass;
  bool isLastClassNamed = false;
  const auto matches = [&](const TestNode& node) {
    if (selector.group.isGiven())
      return std::ranges::any_of(node.groups, [&](std::string_view group) { return selector.group.matches(group); });
    const std::string_view name = form == ClassNameForm::DeclaringClass ? node.declaringClass() : node.className();
    if (name.data() != lastClass.data()) isLastClassNamed = namesClass(selector.testClass, name, form);
    lastClass = name;
    if (!selector.isBareName) return isLastClassNamed && selector.method.matches(node.name());
    return isLastClassNamed || (form == ClassNameForm::ShortName && selector.method.matches(node.name()));
  };
  Selection found(scopes.size());
  for (size_t index = 0; index < scopes.size(); ++index)
    for (NodeIndex node = 0; node < scopes[index].nodes.size(); ++node)
      if (scopes[index].nodes[node].kind == NodeKind::Test && matches(scopes[index].nodes[node]))
        found[index].push_back(node);
  return found;
}

/// A selector that was probably meant, or nothing.
std::string nearestSelector(std::span<const Scope> scopes, const ParsedSelector& selector) {
  std::set<std::string_view> groups;
  std::set<std::string_view> names;
  std::set<std::string_view> methodsOfClass;
  for (const Scope& scope : scopes) {
    for (const TestNode& node : scope.nodes) {
      if (node.kind != NodeKind::Test) continue;
      groups.insert(node.groups.begin(), node.groups.end());
      names.insert({node.className(), withoutPackage(node.className())});
      if (selector.isBareName)
        names.insert(node.name());
      else if (namesClass(selector.testClass, node.className(), ClassNameForm::ShortName))
        methodsOfClass.insert(node.name());
    }
  }
  const auto nearest = [](const NamePattern& pattern, const std::set<std::string_view>& known, std::string_view before,
                          std::string_view after) {
    std::string_view name = nearestName(pattern.text(), std::vector(known.begin(), known.end()));
    // People also type only the start of a name.
    if (const auto longer = known.upper_bound(pattern.text());
        name.empty() && longer != known.end() && longer->starts_with(pattern.text()))
      name = *longer;
    return name.empty() ? std::string() : fmt::format("{}{}{}", before, name, after);
  };
  const std::string& text = selector.testClass.text();
  if (selector.group.isGiven()) return nearest(selector.group, groups, "group:", "");
  if (!methodsOfClass.empty()) return nearest(selector.method, methodsOfClass, text + "::", "");
  if (!selector.isBareName) return nearest(selector.testClass, names, "", "::" + selector.method.text());
  if (const size_t dot = text.rfind('.'); dot != std::string::npos && names.contains(text.substr(dot + 1)) &&
                                          names.contains(std::string_view(text).substr(0, dot)))
    return fmt::format("{}::{}", text.substr(0, dot), text.substr(dot + 1));
  return nearest(selector.testClass, names, "", "");
}

void refuseAmbiguity(std::span<const Scope> scopes, const ParsedSelector& selector, const Selection& found) {
  if (selector.group.isGiven() || selector.testClass.hasWildcard() || selector.method.hasWildcard()) return;
  std::set<std::string_view> classes;
  std::vector<std::string_view> choices;
  constexpr size_t mostChoices = 8;
  for (size_t index = 0; index < scopes.size(); ++index) {
    for (const NodeIndex chosen : found[index]) {
      const TestNode& node = scopes[index].nodes[chosen];
      if (classes.insert(node.className()).second && choices.size() < mostChoices)
        choices.push_back(selector.method.matches(node.name()) ? node.id.text() : node.className());
    }
  }
  if (classes.size() < 2) return;
  throw UserError(fmt::format("\"{}\" matches tests in {}; name one, or use * for all: {}{}", selector.text,
                              counted(classes.size(), "class", "classes"), join(choices, ", "),
                              classes.size() > mostChoices ? ", ..." : ""));
}

Selection findTests(std::span<const Scope> scopes, const ParsedSelector& selector) {
  for (const ClassNameForm form : {ClassNameForm::WholeName, ClassNameForm::ShortName, ClassNameForm::DeclaringClass}) {
    Selection found = matchTests(scopes, selector, form);
    if (std::ranges::any_of(found, [](const auto& nodes) { return !nodes.empty(); })) return found;
  }
  const std::string nearest = nearestSelector(scopes, selector);
  throw UserError(fmt::format("no test matches \"{}\"{}", selector.text,
                              nearest.empty() ? "" : fmt::format("; did you mean \"{}\"?", nearest)));
}

}  // namespace

std::string simpleClassNameIn(std::string_view selector) {
  const NamePattern named = parseSelector(selector).testClass;
  return named.hasWildcard() ? "" : std::string(withoutPackage(named.text()));
}

Selection select(std::span<const Scope> scopes, std::span<const std::string> selectors, Ambiguity ambiguity) {
  Selection chosen(scopes.size());
  Selection upwardsFrom(scopes.size());
  Selection downwardsFrom(scopes.size());
  for (const std::string& text : selectors) {
    const ParsedSelector selector = parseSelector(text);
    const Selection found = findTests(scopes, selector);
    if (ambiguity == Ambiguity::Refuse) refuseAmbiguity(scopes, selector, found);
    for (size_t index = 0; index < scopes.size(); ++index) {
      append(chosen[index], found[index]);
      if (selector.addsPrerequisites) append(upwardsFrom[index], found[index]);
      if (selector.addsDependents) append(downwardsFrom[index], found[index]);
    }
  }
  for (size_t index = 0; index < scopes.size(); ++index) {
    const Scope& scope = scopes[index];
    std::vector<NodeIndex>& nodes = chosen[index];
    if (!upwardsFrom[index].empty()) append(nodes, withPrerequisites(scope, upwardsFrom[index]));
    if (!downwardsFrom[index].empty()) append(nodes, withDependents(scope, downwardsFrom[index]));
    std::erase_if(nodes, [&](NodeIndex node) { return scope.nodes[node].kind != NodeKind::Test; });
    sortWithoutRepeats(nodes);
  }
  return chosen;
}

}  // namespace afv::graph
