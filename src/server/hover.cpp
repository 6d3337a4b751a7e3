#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <span>

#include "render/markup.hpp"
#include "server/lsp_json.hpp"
#include "server/names.hpp"
#include "support/text.hpp"

namespace afv::server {
namespace {

using testng::Mention;
using testng::NameKind;

std::string inertMarkdown(std::string_view text) {
  std::string escaped;
  // Leading spaces would make a code block, which shows the backslashes.
  for (const char letter : render::printableLine(trim(text))) {
    if (std::ispunct(static_cast<unsigned char>(letter))) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string listOfFew(const std::set<std::string>& names) {
  constexpr size_t mostShown = 8;
  std::vector<std::string> shown;
  for (auto name = names.begin(); name != names.end() && shown.size() < mostShown; ++name)
    shown.push_back(inertMarkdown(*name));
  return join(shown, ", ") + (names.size() > mostShown ? fmt::format(" and {} more", names.size() - mostShown) : "");
}

std::string hoverLabel(const MethodDecl& method) {
  return fmt::format("{}.{}", withoutPackage(method.owner->name), method.name);
}

std::string hoverLabel(const TestNode& node) {
  return fmt::format("{}.{}", withoutPackage(node.className()), node.name());
}

std::string_view describeStep(const TestNode* step) {
  if (!step) return "method";
  if (!step->runs()) return describe(step->whyNotRun);
  return step->kind == NodeKind::Config ? toString(step->configRoles.front().kind) : "test";
}

struct Neighbours {
  std::set<std::string> needs;
  std::set<std::string> neededBy;

  void add(const Scope& scope, const MethodDecl& method) {
    const auto isIt = [&](NodeIndex node) { return scope.nodes[node].method == &method; };
    for (const Edge& edge : scope.edges) {
      if (isIt(edge.to)) needs.emplace(scope.nodes[edge.from].name());
      if (isIt(edge.from)) neededBy.emplace(scope.nodes[edge.to].name());
    }
    for (const GroupDependency& group : scope.groupDependencies) {
      if (std::ranges::any_of(group.dependents, isIt)) needs.insert(fmt::format("group {}", group.group));
      if (std::ranges::none_of(group.members, isIt)) continue;
      for (const NodeIndex dependent : group.dependents)
        if (!isIt(dependent)) neededBy.emplace(scope.nodes[dependent].name());
    }
  }
};

/// Paragraphs of Markdown.
class HoverText {
 public:
  explicit HoverText(const Analysis& analysis) : analysis_(analysis) {}

  void addTitle(std::string_view name, std::string_view what) {
    paragraphs.push_back(fmt::format("**{}** · {}", inertMarkdown(name), what));
  }

  void addList(std::string_view heading, const std::set<std::string>& names) {
    if (!names.empty()) paragraphs.push_back(fmt::format("{} {}", heading, listOfFew(names)));
  }

  void addMethod(const MethodDecl& method) {
    const TestNode* step = nullptr;
    Neighbours neighbours;
    for (const Scope& scope : analysis_.scopes) {
      const auto node = std::ranges::find(scope.nodes, &method, &TestNode::method);
      if (node != scope.nodes.end() && (!step || node->runs())) step = &*node;
      neighbours.add(scope, method);
    }
    addTitle(hoverLabel(method), describeStep(step));
    if (step && !step->description.empty()) paragraphs.push_back(inertMarkdown(step->description));
    addList("Needs", neighbours.needs);
    addList("Needed by", neighbours.neededBy);
  }

  void addGroup(std::string_view name, const HashSet<const ClassDecl*>& classes) {
    std::set<std::string> members;
    std::set<std::string> dependents;
    for (const Scope& scope : analysis_.scopes) {
      const auto isOurs = [&](const TestNode& node) { return classes.empty() || classes.contains(node.runningClass); };
      for (const TestNode& node : scope.nodes)
        if (node.kind == NodeKind::Test && std::ranges::count(node.groups, name) > 0 && isOurs(node))
          members.insert(hoverLabel(node));
      for (const GroupDependency& group : scope.groupDependencies)
        for (const NodeIndex node : group.group == name ? std::span(group.dependents) : std::span<const NodeIndex>())
          if (isOurs(scope.nodes[node])) dependents.insert(hoverLabel(scope.nodes[node]));
    }
    addTitle(name, "group of " + counted(members.size(), "test"));
    addList("Holds", members);
    addList("Needed by", dependents);
  }

  void addClass(const ClassDecl& type) {
    std::set<std::string> tests;
    for (const Scope& scope : analysis_.scopes)
      for (const TestNode& node : scope.nodes)
        if (node.runningClass == &type && node.kind == NodeKind::Test) tests.emplace(node.name());
    addTitle(type.name, tests.empty() ? "class" : counted(tests.size(), "test"));
    addList("Holds", tests);
  }

  void addDeclaration(const Mention& declaration, testng::NameIndex& index, const Mention& hovered) {
    if (declaration.kind == NameKind::Method) addMethod(*declaration.method);
    if (declaration.kind == NameKind::Provider) addTitle(hoverLabel(*declaration.method), "data provider");
    if (declaration.kind == NameKind::Class) addClass(*declaration.type);
    if (declaration.kind == NameKind::SuiteFile) addTitle(declaration.text, "suite file");
    if (declaration.kind != NameKind::Group) return;
    if (declaration.suite) {
      addTitle(declaration.text, "groups that this suite defines");
    } else {
      addGroup(declaration.text, index.reachOf(hovered).classes);
    }
  }

  std::vector<std::string> paragraphs;

 private:
  const Analysis& analysis_;
};

}  // namespace

void writeHover(JsonWriter& json, Project& project, const Cursor& cursor, const Heirs* heirs) {
  Names names(project, cursor, heirs);
  const Mention* hovered = names.atCursor();
  const bool isText = hovered && (hovered->isInQuotes || hovered->value);
  std::map<std::string, const Mention*> meant;
  for (const Mention* it : isText ? names.declarations() : std::vector<const Mention*>())
    meant.emplace(it->method && it->kind != NameKind::Group ? hoverLabel(*it->method) : std::string(it->text), it);
  if (meant.empty()) {
    json.null();
    return;
  }

  HoverText text(names.analysis());
  constexpr size_t mostDescribed = 3;
  std::set<std::string> labels;
  for (const auto& [label, declaration] : meant) {
    if (meant.size() <= mostDescribed) text.addDeclaration(*declaration, names.index(), *hovered);
    labels.insert(label);
  }
  if (meant.size() > mostDescribed) text.addList("Matches", labels);
  json.object([&] {
    json.key("contents").object([&] {
      json.field("kind", "markdown");
      json.field("value", join(text.paragraphs, "\n\n"));
    });
    writeRange(json, hovered->name.span);
  });
}

}  // namespace afv::server
