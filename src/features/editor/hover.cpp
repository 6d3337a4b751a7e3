// Describes the method, group, class or file that the name under the cursor means, with its links to other steps.
#include "features/editor/hover.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <map>
#include <span>
#include <string_view>

#include "features/editor/names_at_cursor.hpp"
#include "graph/hidden_edges.hpp"
#include "support/containers.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::features {
namespace {

using testng::Mention;
using testng::NameKind;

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

std::string withJar(std::string_view what, const ClassDecl& type) {
  return type.library.empty() ? std::string(what) : fmt::format("{} in {}", what, type.library);
}

std::string labelOfEnd(const TestNode& end, const Edge& edge) {
  if (edge.kind != Edge::Kind::Hidden) return std::string(end.name());
  return fmt::format("{} (through {})", end.name(), graph::fieldsOf(edge));
}

void addDependencies(const Scope& scope, const MethodDecl& method, HoverEntry& entry) {
  const auto isIt = [&](NodeIndex node) { return scope.nodes[node].method == &method; };
  for (const Edge& edge : scope.edges) {
    if (isIt(edge.to)) entry.needs.insert(labelOfEnd(scope.nodes[edge.from], edge));
    if (isIt(edge.from)) entry.neededBy.insert(labelOfEnd(scope.nodes[edge.to], edge));
  }
  for (const GroupDependency& group : scope.groupDependencies) {
    if (std::ranges::any_of(group.dependents, isIt)) entry.needs.insert(fmt::format("group {}", group.group));
    if (std::ranges::none_of(group.members, isIt)) continue;
    for (const NodeIndex dependent : group.dependents)
      if (!isIt(dependent)) entry.neededBy.emplace(scope.nodes[dependent].name());
  }
}

HoverEntry methodEntry(const Analysis& analysis, const MethodDecl& method) {
  HoverEntry entry{.name = hoverLabel(method)};
  const TestNode* step = nullptr;
  for (const Scope& scope : analysis.scopes) {
    const auto node = std::ranges::find(scope.nodes, &method, &TestNode::method);
    if (node != scope.nodes.end() && (!step || node->runs())) step = &*node;
    addDependencies(scope, method, entry);
  }
  entry.what = withJar(describeStep(step), *method.owner);
  if (step) entry.description = step->description;
  return entry;
}

/// If there are `classes`, only their tests count.
HoverEntry groupEntry(const Analysis& analysis, std::string_view name, const HashSet<const ClassDecl*>& classes) {
  HoverEntry entry{.name = std::string(name)};
  const auto counts = [&](const TestNode& node) { return classes.empty() || classes.contains(node.runningClass); };
  for (const Scope& scope : analysis.scopes) {
    for (const TestNode& node : scope.nodes)
      if (node.kind == NodeKind::Test && std::ranges::count(node.groups, name) > 0 && counts(node))
        entry.holds.insert(hoverLabel(node));
    for (const GroupDependency& group : scope.groupDependencies) {
      if (group.group != name) continue;
      for (const NodeIndex node : group.dependents)
        if (counts(scope.nodes[node])) entry.neededBy.insert(hoverLabel(scope.nodes[node]));
    }
  }
  entry.what = "group of " + counted(entry.holds.size(), "test");
  return entry;
}

HoverEntry classEntry(const Analysis& analysis, const ClassDecl& type) {
  HoverEntry entry{.name = type.name};
  for (const Scope& scope : analysis.scopes)
    for (const TestNode& node : scope.nodes)
      if (node.runningClass == &type && node.kind == NodeKind::Test) entry.holds.emplace(node.name());
  entry.what = withJar(entry.holds.empty() ? "class" : counted(entry.holds.size(), "test"), type);
  return entry;
}

std::optional<HoverEntry> hoverEntryOf(const Mention& declaration, NamesAtCursor& names) {
  switch (declaration.kind) {
    case NameKind::Method:
      return methodEntry(names.analysis(), *declaration.method);
    case NameKind::Provider:
      return HoverEntry{hoverLabel(*declaration.method), withJar("data provider", *declaration.method->owner)};
    case NameKind::Class:
      return classEntry(names.analysis(), *declaration.type);
    case NameKind::SuiteFile:
      return HoverEntry{std::string(declaration.text), "suite file"};
    case NameKind::Group:
      if (declaration.suite) return HoverEntry{std::string(declaration.text), "groups that this suite defines"};
      return groupEntry(names.analysis(), declaration.text, names.index().reachOf(*names.atCursor()).classes);
    default:
      return {};
  }
}

/// For the read or the assignment that makes a hidden dependency.
std::optional<Hover> hoverOfSharedField(const Analysis& analysis, std::string_view file, Position position) {
  std::optional<Hover> hover;
  const auto entryAt = [&](const Location& place, const SharedField& field) -> HoverEntry* {
    if (place.file != file || !touches(place.span, position)) return nullptr;
    if (!hover) hover = {place.span, {{field.name, "a field that makes a hidden dependency"}}};
    return &hover->entries.front();
  };
  for (const Scope& scope : analysis.scopes) {
    for (const Edge& edge : scope.edges) {
      for (const SharedField& field : edge.fields) {
        if (HoverEntry* entry = entryAt(field.read, field)) entry->needs.insert(hoverLabel(scope.nodes[edge.from]));
        if (HoverEntry* entry = entryAt(field.write, field)) entry->neededBy.insert(hoverLabel(scope.nodes[edge.to]));
      }
    }
  }
  return hover;
}

}  // namespace

std::optional<Hover> getHover(Project& project, const Cursor& cursor, const NearestSubclasses& subclasses) {
  NamesAtCursor names(project, cursor, subclasses);
  const Mention* hovered = names.atCursor();
  if (!hovered) return hoverOfSharedField(names.analysis(), project.fileOf(cursor.path), cursor.position);
  // A method's or class's own name is for Java's language server to describe.
  if (!hovered->isInQuotes && !hovered->value) return {};

  std::map<std::string, const Mention*> meantByLabel;
  std::vector<const Mention*> meant = names.declarations();
  append(meant, names.index().relatedInJars(*hovered));
  for (const Mention* it : meant)
    meantByLabel.emplace(it->method && it->kind != NameKind::Group ? hoverLabel(*it->method) : std::string(it->text),
                         it);
  if (meantByLabel.empty()) return {};

  constexpr size_t mostDescribed = 3;
  Hover hover{.span = hovered->name.span};
  for (const auto& [label, declaration] : meantByLabel) {
    if (meantByLabel.size() > mostDescribed)
      hover.matches.insert(label);
    else if (const std::optional<HoverEntry> entry = hoverEntryOf(*declaration, names))
      hover.entries.push_back(*entry);
  }
  return hover;
}

}  // namespace afv::features
