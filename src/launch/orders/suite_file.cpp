// Writes a testng.xml that runs just a selection.
#include "launch/orders/suite_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <set>
#include <sstream>

#include "launch/orders/set_up.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::launch {
namespace {

void setAttribute(pugi::xml_node element, const char* name, std::string_view value) {
  element.append_attribute(name).set_value(validUtf8(value).c_str());
}

/// Of several values for one name, the first stays.
void addAttributes(pugi::xml_node element, std::span<const std::pair<std::string_view, std::string_view>> attributes) {
  for (const auto& [view, value] : attributes)
    if (const std::string name(view); !element.attribute(name.c_str())) setAttribute(element, name.c_str(), value);
}

pugi::xml_node appendNamed(pugi::xml_node parent, const char* element, std::string_view name) {
  const pugi::xml_node child = parent.append_child(element);
  setAttribute(child, "name", name);
  return child;
}

using Parameters = std::map<std::string_view, std::string_view>;

/// What one `<test>` is to hold.
struct TestContent {
  const Batch* batch = nullptr;
  std::vector<const ClassDecl*> classes;  ///< Those of the tests, and those that are there for their set-up.
  DeselectedSetUp deselected;
};

void appendParameters(pugi::xml_node parent, const Parameters& parameters) {
  for (const auto& [name, value] : parameters) setAttribute(appendNamed(parent, "parameter", name), "value", value);
}

/// Writes one `<test>`.
class TestElementWriter {
 public:
  TestElementWriter(const TestContent& content, const HashSet<const ClassDecl*>& classesWithTests,
                    const Parameters& ofSuite)
      : content_(content), scope_(*content.batch->scope), withTests_(classesWithTests) {
    for (const SuiteParameter& parameter : scope_.suite.parameters)
      parameters_[{parameter.className, parameter.method}][parameter.name] = parameter.value;
    std::erase_if(parameters_[{}], [&](const auto& own) {
      const auto inherited = ofSuite.find(own.first);
      return inherited != ofSuite.end() && inherited->second == own.second;
    });
    for (const NodeIndex index : content.batch->tests)
      methods_[scope_.nodes[index].runningClass].push_back(scope_.nodes[index].name());
  }

  void write(pugi::xml_node test) {
    if (!scope_.parallel.empty()) setAttribute(test, "parallel", scope_.parallel);
    if (!scope_.suite.preservesOrder) setAttribute(test, "preserve-order", "false");
    if (scope_.suite.allowsReturnValues) setAttribute(test, "allow-return-values", "true");
    addAttributes(test, scope_.suite.attributesOfTest);
    writeParameters(test, {}, {});
    const pugi::xml_node groups = test.append_child("groups");
    writeGroupFilter(groups);
    writeGroupDependencies(groups);
    if (!groups.first_child()) test.remove_child(groups);
    const pugi::xml_node classes = test.append_child("classes");
    for (const ClassDecl* type : classesToList()) writeClass(appendNamed(classes, "class", type->name), *type);
  }

 private:
  /// In the scope's order. A class brings its nested classes along, so those are listed to keep their tests out.
  std::vector<const ClassDecl*> classesToList() const {
    std::vector<const ClassDecl*> classes = content_.classes;
    HashMap<const ClassDecl*, size_t> places;
    for (const TestNode& node : scope_.nodes) places.try_emplace(node.runningClass, places.size() + 1);
    std::ranges::stable_sort(classes, {}, [&](const ClassDecl* type) { return places[type]; });

    HashSet<const ClassDecl*> listed(classes.begin(), classes.end());
    std::vector<const ClassDecl*> open = classes;
    for (size_t index = 0; index < open.size(); ++index) {
      for (const ClassDecl* nested : open[index]->nested) {
        if (nested->visibility != Visibility::Public || !listed.insert(nested).second) continue;
        open.push_back(nested);
        if (withTests_.contains(nested)) classes.push_back(nested);
      }
    }
    return classes;
  }

  void writeClass(pugi::xml_node element, const ClassDecl& type) {
    writeParameters(element, type.name, {});
    if (!withTests_.contains(&type)) return;
    pugi::xml_node methods = element.append_child("methods");
    for (const std::string_view method : methods_[&type])
      writeParameters(appendNamed(methods, "include", method), type.name, method);
    // An include also selects methods of that name in related classes, unless they are excluded; it wins in its own
    // class.
    if (methods_[&type].empty() || type.superclass || !type.interfaces.empty()) appendNamed(methods, "exclude", ".*");
  }

  void writeParameters(pugi::xml_node parent, std::string_view className, std::string_view method) const {
    const auto found = parameters_.find({className, method});
    if (found == parameters_.end()) return;
    appendParameters(parent, found->second);
  }

  void writeGroupFilter(pugi::xml_node parent) const {
    if (content_.deselected.groups.empty() && content_.deselected.includedGroups.empty()) return;
    const pugi::xml_node run = parent.append_child("run");
    for (const std::string_view group : content_.deselected.includedGroups) appendNamed(run, "include", group);
    for (const std::string_view group : content_.deselected.groups) appendNamed(run, "exclude", group);
  }

  /// Only those of groups that take part: TestNG refuses a dependency on a group without tests.
  void writeGroupDependencies(pugi::xml_node parent) const {
    HashSet<std::string_view> groups;
    for (const NodeIndex index : content_.batch->tests)
      groups.insert(scope_.nodes[index].groups.begin(), scope_.nodes[index].groups.end());
    pugi::xml_node dependencies;
    for (const auto& [group, needed] : scope_.suite.groupDependencies) {
      if (!groups.contains(group)) continue;
      if (!dependencies) dependencies = parent.append_child("dependencies");
      setAttribute(appendNamed(dependencies, "group", group), "depends-on", needed);
    }
  }

  const TestContent& content_;
  const Scope& scope_;
  const HashSet<const ClassDecl*>& withTests_;
  std::map<std::pair<std::string_view, std::string_view>, Parameters> parameters_;
  HashMap<const ClassDecl*, std::vector<std::string_view>> methods_;
};

void addClassesWithTests(const Scope& scope, HashSet<const ClassDecl*>& classes) {
  for (const TestNode& node : scope.nodes)
    if (node.kind == NodeKind::Test) classes.insert(node.runningClass);
}

/// `@BeforeSuite` and `@AfterSuite` see only these. Where the tests come from several suites, a parameter that is not
/// the same in all stays with its `<test>`, unless such a method needs it.
Parameters parametersOfSuite(const std::vector<TestContent>& tests) {
  Parameters shared;
  Parameters needed;
  for (const TestContent& test : tests) {
    const Scope& scope = *test.batch->scope;
    Parameters own;
    for (const SuiteParameter& parameter : scope.suite.parameters)
      if (parameter.isOfSuite) own[parameter.name] = parameter.value;
    for (const TestNode& node : scope.nodes)
      if (node.findRole(ConfigKind::BeforeSuite) || node.findRole(ConfigKind::AfterSuite))
        for (const std::string_view name : node.params)
          if (const auto found = own.find(name); found != own.end()) needed.insert(*found);
    if (&test == &tests.front()) shared = own;
    std::erase_if(shared, [&](const auto& it) { return !own.contains(it.first) || own[it.first] != it.second; });
  }
  shared.merge(needed);
  return shared;
}

std::string suiteText(const std::vector<TestContent>& tests, const HashSet<const ClassDecl*>& classesWithTests) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  setAttribute(declaration, "version", "1.0");
  setAttribute(declaration, "encoding", "UTF-8");
  // Each version has the DTD built in under one of these names, and fetches or refuses the other.
  const bool isHttps = isAtLeast(tests.front().batch->scope->frameworkVersion, {7, 0});
  document.append_child(pugi::node_doctype)
      .set_value(fmt::format(R"(suite SYSTEM "{}://testng.org/testng-1.0.dtd")", isHttps ? "https" : "http").c_str());
  pugi::xml_node suite = appendNamed(document, "suite", "Selection");
  const Parameters ofSuite = parametersOfSuite(tests);
  appendParameters(suite, ofSuite);

  std::set<std::string_view> listeners;
  std::set<std::string> testNames;
  HashMap<std::string_view, size_t> lastNumbers;
  pugi::xml_node listenerList;
  for (const TestContent& test : tests) {
    const Scope& scope = *test.batch->scope;
    addAttributes(suite, scope.suite.attributesOfSuite);
    for (const std::string_view listener : scope.suite.listeners) {
      if (!listenerList) listenerList = suite.prepend_child("listeners");
      if (listeners.insert(listener).second)
        setAttribute(listenerList.append_child("listener"), "class-name", listener);
    }
    std::string name = scope.name;
    while (!testNames.insert(name).second) name = fmt::format("{} {}", scope.name, ++lastNumbers[scope.name] + 1);
    TestElementWriter(test, classesWithTests, ofSuite).write(appendNamed(suite, "test", name));
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace

std::string suiteFileFor(const Analysis& analysis, const graph::Selection& selection) {
  std::vector<Batch> batches;
  std::vector<const Scope*> scopes;
  for (size_t index = 0; index < selection.size(); ++index) {
    const Scope& scope = *scopes.emplace_back(&analysis.scopes[index]);
    if (scope.framework == Framework::TestNg && !selection[index].empty())
      batches.push_back(batchOf(scope, selection[index]));
  }
  if (batches.empty())
    throw UserError("a suite file can contain only TestNG tests that run, and the selection has none");
  return suiteFileFor(batches, scopes);
}

std::string suiteFileFor(std::span<const Batch> batches, std::span<const Scope* const> scopes) {
  HashSet<const ClassDecl*> classesWithTests;
  for (const Scope* scope : scopes) addClassesWithTests(*scope, classesWithTests);
  const std::vector<LoadedClasses> loaded = withSetUpAround(batches, scopes);
  std::vector<TestContent> tests;
  tests.reserve(loaded.size());
  for (const auto& [batch, classes] : loaded) {
    tests.push_back({&batch, classes, deselectedSetUpOf(batch, classes)});
    if (const DeselectedSetUp& deselected = tests.back().deselected;
        deselected.unavoidable && deselected.includedGroups.empty())
      throw UserError(
          fmt::format("a suite file for these tests would call {}, which the full run leaves out; put that "
                      "method in a group of its own, or use `run`",
                      deselected.unavoidable->id.text()));
  }
  return suiteText(tests, classesWithTests);
}

std::string suiteFileFor(const Job& job) {
  if (job.basis != Basis::Alone) return suiteFileFor(job.batches, job.scopesOfTask);
  HashSet<const ClassDecl*> classesWithTests;
  std::vector<TestContent> tests;
  for (const Batch& batch : job.batches) {
    addClassesWithTests(*batch.scope, classesWithTests);
    tests.push_back({&batch, classesOf(batch), setUpThatTaskExcludes(batch, job)});
  }
  return suiteText(tests, classesWithTests);
}

}  // namespace afv::launch
