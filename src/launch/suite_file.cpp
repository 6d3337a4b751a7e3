// Writes a testng.xml that runs just a selection.
#include "launch/suite_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <set>
#include <sstream>

#include "launch/test_filter.hpp"
#include "support/error.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::launch {
namespace {

void setAttribute(pugi::xml_node element, const char* name, std::string_view value) {
  element.append_attribute(name).set_value(validUtf8(value).c_str());
}

pugi::xml_node appendNamed(pugi::xml_node parent, const char* element, std::string_view name) {
  const pugi::xml_node child = parent.append_child(element);
  setAttribute(child, "name", name);
  return child;
}

/// Writes one `<test>`.
class TestElementWriter {
 public:
  explicit TestElementWriter(const TestBatch& batch)
      : scope_(*batch.scope), filter_(filterOf(batch, Filtering::Exact)) {
    for (const SuiteParameter& parameter : scope_.suite.parameters)
      parameters_[{parameter.className, parameter.method}][parameter.name] = parameter.value;
    for (const Scope& scope : batch.allScopes) {
      if (scope.module != scope_.module) continue;
      for (const TestNode& node : scope.nodes)
        if (node.kind == NodeKind::Test) withTests_.insert(node.runningClass);
    }
  }

  void write(pugi::xml_node test) {
    if (!scope_.parallel.empty()) setAttribute(test, "parallel", scope_.parallel);
    if (!scope_.suite.preservesOrder) setAttribute(test, "preserve-order", "false");
    if (scope_.suite.allowsReturnValues) setAttribute(test, "allow-return-values", "true");
    writeParameters(test, {}, {});
    const pugi::xml_node groups = test.append_child("groups");
    writeExcludedGroups(groups);
    writeGroupDependencies(groups);
    if (!groups.first_child()) test.remove_child(groups);
    const pugi::xml_node classes = test.append_child("classes");
    for (const NamedClass& named : classesToList()) writeClass(appendNamed(classes, "class", named.type->name), named);
  }

 private:
  /// In the scope's order. A class brings its nested classes along, so those are listed to keep their tests out.
  std::vector<NamedClass> classesToList() const {
    std::vector<NamedClass> classes = filter_.classes;
    HashMap<const ClassDecl*, size_t> places;
    for (const TestNode& node : scope_.nodes) places.try_emplace(node.runningClass, places.size() + 1);
    std::ranges::stable_sort(classes, {}, [&](const NamedClass& named) { return places[named.type]; });

    HashSet<const ClassDecl*> listed;
    std::vector<const ClassDecl*> open;
    for (const NamedClass& named : classes) {
      listed.insert(named.type);
      open.push_back(named.type);
    }
    for (size_t index = 0; index < open.size(); ++index) {
      for (const ClassDecl* nested : open[index]->nested) {
        if (nested->visibility != Visibility::Public || !listed.insert(nested).second) continue;
        open.push_back(nested);
        if (withTests_.contains(nested)) classes.push_back({nested});
      }
    }
    return classes;
  }

  void writeClass(pugi::xml_node element, const NamedClass& named) const {
    writeParameters(element, named.type->name, {});
    if (!withTests_.contains(named.type)) return;
    pugi::xml_node methods = element.append_child("methods");
    for (const std::string_view method : named.methods)
      writeParameters(appendNamed(methods, "include", method), named.type->name, method);
    // An include also selects methods of that name in related classes, unless they are excluded; it wins in its own
    // class.
    if (named.methods.empty() || named.type->superclass || !named.type->interfaces.empty())
      appendNamed(methods, "exclude", ".*");
  }

  void writeParameters(pugi::xml_node parent, std::string_view className, std::string_view method) const {
    const auto found = parameters_.find({className, method});
    if (found == parameters_.end()) return;
    for (const auto& [name, value] : found->second)
      setAttribute(appendNamed(parent, "parameter", name), "value", value);
  }

  void writeExcludedGroups(pugi::xml_node parent) const {
    if (filter_.excludedSetUp.empty()) return;
    const pugi::xml_node run = parent.append_child("run");
    for (const auto& [group, setUp] : filter_.excludedSetUp) appendNamed(run, "exclude", group);
  }

  /// Only those of groups that take part: TestNG refuses a dependency on a group without tests.
  void writeGroupDependencies(pugi::xml_node parent) const {
    HashSet<std::string_view> groups;
    for (const TestNode* node : filter_.tests) groups.insert(node->groups.begin(), node->groups.end());
    pugi::xml_node dependencies;
    for (const auto& [group, needed] : scope_.suite.groupDependencies) {
      if (!groups.contains(group)) continue;
      if (!dependencies) dependencies = parent.append_child("dependencies");
      setAttribute(appendNamed(dependencies, "group", group), "depends-on", needed);
    }
  }

  const Scope& scope_;
  TestFilter filter_;
  std::map<std::pair<std::string_view, std::string_view>, std::map<std::string_view, std::string_view>> parameters_;
  HashSet<const ClassDecl*> withTests_;
};

}  // namespace

std::string suiteFileFor(const Analysis& analysis, const graph::Selection& selection, const PlanningInputs& inputs) {
  const TestBatches batches(analysis, selection, inputs);
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  setAttribute(declaration, "version", "1.0");
  setAttribute(declaration, "encoding", "UTF-8");
  // Each version has the DTD built in under one of these names, and fetches or refuses the other.
  const bool isHttps = isAtLeast(batches.all()[0].scope->frameworkVersion, {7, 0});
  document.append_child(pugi::node_doctype)
      .set_value(fmt::format(R"(suite SYSTEM "{}://testng.org/testng-1.0.dtd")", isHttps ? "https" : "http").c_str());
  pugi::xml_node suite = appendNamed(document, "suite", "Selection");

  std::set<std::string_view> listeners;
  std::set<std::string> testNames;
  pugi::xml_node listenerList;
  for (const TestBatch& batch : batches.all()) {
    if (batch.scope->framework != Framework::TestNg) continue;
    for (const std::string_view listener : batch.scope->suite.listeners) {
      if (!listenerList) listenerList = suite.prepend_child("listeners");
      if (listeners.insert(listener).second)
        setAttribute(listenerList.append_child("listener"), "class-name", listener);
    }
    std::string name = batch.scope->name;
    for (size_t number = 2; !testNames.insert(name).second; ++number)
      name = fmt::format("{} {}", batch.scope->name, number);
    TestElementWriter(batch).write(appendNamed(suite, "test", name));
  }
  if (testNames.empty()) throw UserError("a suite file can hold only TestNG tests, and the selection has none");

  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace afv::launch
