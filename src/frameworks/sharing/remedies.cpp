// Words the advice on an undeclared dependency, and makes the edits that declare it.

#include "frameworks/sharing/remedies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "frameworks/junit/annotations.hpp"
#include "frameworks/junit/engine.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "graph/digraph.hpp"
#include "lang/java/source_edits.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::sharing {
namespace {

using WritersByReader = std::map<NodeIndex, std::vector<std::string_view>>;

/// A method that gets a `@Test` of its own keeps these of its class's, and loses the others.
bool isKeptFromClass(const Attribute& attribute) {
  constexpr auto kept = std::to_array<std::string_view>(
      {"groups", "dependsOnGroups", "dependsOnMethods", "testName", "suiteName", "singleThreaded"});
  return std::ranges::find(kept, attribute.name) != kept.end();
}

bool canGetOwnTest(const MethodDecl& method) {
  return std::ranges::all_of(reflection::withSupertypes(*method.owner), [](const ClassDecl* type) {
    const Annotation* test = testng::findTestng(type->annotations, "Test");
    return !test || std::ranges::all_of(test->attributes, isKeptFromClass);
  });
}

/// TestNG refuses a run that has the reader and lacks the writer, as one of another class or group may. Most releases
/// find no method of a nested class.
bool canDependOn(const TestNode& reader, const TestNode& writer) {
  const ClassDecl& author = *reader.method->owner;
  const auto hasWriter = [&](std::string_view group) { return std::ranges::count(writer.groups, group) > 0; };
  return writer.runningClass == reader.runningClass && std::ranges::all_of(reader.groups, hasWriter) && !author.outer &&
         reflection::inheritsFrom(author, *writer.method->owner) &&
         (testng::findTestng(reader.method->annotations, "Test") || canGetOwnTest(*reader.method));
}

/// TestNG runs the tests with dependencies after the others of their priority. Before 7, it may move their
/// prerequisites too.
bool mayMoveTests(const Scope& scope, const WritersByReader& readers) {
  if (!isAtLeast(scope.frameworkVersion, {7, 0})) return true;
  const ClassDecl* type = scope.nodes[readers.begin()->first].runningClass;
  HashSet<int> prioritiesOfReaders;
  for (const NodeIndex node : scope.order) {
    const TestNode& test = scope.nodes[node];
    if (test.runningClass == type && prioritiesOfReaders.contains(test.priority)) return true;
    if (readers.contains(node)) prioritiesOfReaders.insert(test.priority);
  }
  return false;
}

Fix addDependencies(const Scope& scope, std::span<const TestPair> pairs, std::string_view file, std::string_view text) {
  WritersByReader writersByReader;
  for (const auto& [writer, reader] : pairs)
    if (scope.nodes[reader].location.file == file && canDependOn(scope.nodes[reader], scope.nodes[writer]))
      writersByReader[reader].push_back(scope.nodes[writer].name());
  if (writersByReader.empty()) return {};
  java::SourceEdits edits(text);
  for (auto& [reader, writers] : writersByReader) {
    dropRepeats(writers);
    const MethodDecl& method = *scope.nodes[reader].method;
    if (const Annotation* test = testng::findTestng(method.annotations, "Test")) {
      edits.addToAttribute(test->span, "dependsOnMethods", writers);
      continue;
    }
    edits.addImport("org.testng.annotations.Test");
    edits.addAnnotation(method.headerSpan, fmt::format("@Test({})", java::attributeText("dependsOnMethods", writers)));
  }
  const auto& [reader, writers] = *writersByReader.begin();
  std::string title =
      writersByReader.size() == 1
          ? fmt::format("add {} to {}", java::attributeText("dependsOnMethods", writers), scope.nodes[reader].name())
          : fmt::format("add dependsOnMethods to {}", counted(writersByReader.size(), "test"));
  if (mayMoveTests(scope, writersByReader)) title += ", which may change the order";
  return {std::move(title), edits.take()};
}

bool statesOrder(const ClassDecl& type) {
  const auto hasOrder = [](const MethodDecl& method) {
    return junit::findComposed(method.annotations, junit::jupiter::order) != nullptr;
  };
  return (type.outer && statesOrder(*type.outer)) ||
         std::ranges::any_of(reflection::withSupertypes(type), [&](const ClassDecl* holder) {
           return junit::findComposed(holder->annotations, junit::jupiter::testMethodOrder) ||
                  std::ranges::any_of(holder->methods, hasOrder);
         });
}

/// Numbers the writers. A test without a number runs after all that have one.
Fix addOrder(const Scope& scope, std::span<const TestPair> pairs, std::string_view file, std::string_view text) {
  const ClassDecl& type = *scope.nodes[pairs.front().reader].runningClass;
  graph::DigraphBuilder needs(scope.nodes.size());
  std::vector<NodeIndex> writers;
  for (const auto& [writer, reader] : pairs) {
    const MethodDecl& method = *scope.nodes[writer].method;
    if (method.owner != &type || junit::isJUnit4Test(method)) return {};
    needs.addEdge(writer, reader);
    writers.push_back(writer);
  }
  const graph::Layering layering = graph::layerGraph(needs.build(graph::Direction::ToDependents));
  if (type.file != file || statesOrder(type) || layering.hasCycle) return {};
  std::ranges::sort(writers, {}, [&](NodeIndex node) { return std::pair(layering.layers[node], node); });
  dropRepeats(writers);
  java::SourceEdits edits(text);
  for (const std::string_view name : std::array<std::string_view, 3>{
           "org.junit.jupiter.api.MethodOrderer", junit::jupiter::order, junit::jupiter::testMethodOrder})
    edits.addImport(name);
  edits.addAnnotation(type.annotations.empty() ? type.nameSpan : type.annotations.front().span,
                      "@TestMethodOrder(MethodOrderer.OrderAnnotation.class)");
  for (size_t place = 0; place < writers.size(); ++place)
    edits.addAnnotation(scope.nodes[writers[place]].method->headerSpan, fmt::format("@Order({})", place + 1));
  return {fmt::format("run {} first, with @Order", writers.size() == 1 ? std::string(scope.nodes[writers[0]].name())
                                                                       : counted(writers.size(), "test")),
          edits.take()};
}

}  // namespace

std::string_view whatOrders(const Scope& scope, TestPair pair) {
  const TestNode& writer = scope.nodes[pair.writer];
  if (scope.framework == Framework::TestNg)
    return writer.priority < scope.nodes[pair.reader].priority ? "their priorities" : "";
  return junit::findComposed(writer.method->annotations, junit::jupiter::order) && statesOrder(*writer.runningClass)
             ? "their @Order numbers"
             : "";
}

std::string adviceFor(const Scope& scope, TestPair pair) {
  const TestNode& writer = scope.nodes[pair.writer];
  if (scope.framework == Framework::JUnit)
    return fmt::format("JUnit cannot declare a dependency; assign the field in a {} method, or join the tests into one",
                       junit::isJUnit4Test(*writer.method) ? "@BeforeClass or @Before" : "@BeforeAll or @BeforeEach");
  const bool isOwn = writer.runningClass == scope.nodes[pair.reader].runningClass;
  const std::string name = isOwn ? writer.method->name : fmt::format("{}.{}", writer.declaringClass(), writer.name());
  return fmt::format("assign the field in a {} method, or declare dependsOnMethods = \"{}\"",
                     isOwn ? "@BeforeClass" : "@BeforeSuite", name);
}

Fix fixFor(const Scope& scope, std::span<const TestPair> pairs, std::string_view file, std::string_view text) {
  return (scope.framework == Framework::TestNg ? addDependencies : addOrder)(scope, pairs, file, text);
}

}  // namespace afv::sharing
