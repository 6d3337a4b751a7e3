// Pairs the readers of each shared variable with its writers. A quick look comes first, which passes over the tests
// that declare their dependency and so mostly reads no file. Only where it finds a reader are all tests traced.

#include "hidden/needs.hpp"

#include <algorithm>
#include <memory>
#include <ranges>

#include "graph/digraph.hpp"
#include "hidden/effects.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"

namespace afv::hidden {
namespace {

using graph::Vertex;

struct TracedTest {
  NodeIndex node = 0;
  Effect effect;
};

/// A test that runs, with its code.
struct RunningTest {
  NodeIndex node = 0;
  Method method;
};

/// The tests of one class that run.
struct RunningClass {
  struct Lookup {
    HashMap<std::string_view, size_t> placeByName;
    std::vector<Lazy<Method>> methods;
  };

  std::vector<NodeIndex> nodes;
  std::unique_ptr<Lazy<Lookup>> lookup = std::make_unique<Lazy<Lookup>>();
};

class NeedFinder {
 public:
  NeedFinder(const CodeIndex& index, const Scope& scope)
      : index_(index),
        scope_(scope),
        declared_(graph::linksOf(scope, {.hidden = false, .sequences = false}).build(graph::Direction::ToDependents)),
        places_(scope.nodes.size(), graph::absent) {
    for (NodeIndex node = 0; node < scope.nodes.size(); ++node)
      if (scope.nodes[node].kind == NodeKind::Test && scope.nodes[node].runs())
        classes_[scope.nodes[node].runningClass].nodes.push_back(node);
    for (uint32_t place = 0; place < scope.order.size(); ++place) places_[scope.order[place]] = place;
  }

  /// The classes that may hold a reader without a declared dependency.
  std::vector<const ClassCode*> findSuspects(const Sharing& sharing) const {
    if (sharing.holder && !sharing::keepsOneObject(scope_.framework, sharing.holder->declaration())) return {};
    std::vector<NodeIndex> writers;
    for (const Sharer& sharer : sharing.sharers)
      if (const RunningClass* running = sharer.open ? findClass(sharer) : nullptr)
        for (const std::string_view name : sharer.open->writers)
          if (const std::optional<size_t> place = placeOf(*running, name)) writers.push_back(running->nodes[*place]);
    sortWithoutRepeats(writers);
    if (writers.empty()) return {};
    HashSet<Vertex> excused = dependentsOf(writers, sharing.holder ? &sharing.holder->declaration() : nullptr);
    if (writers.size() == 1) excused.insert(writers.front());
    std::vector<const ClassCode*> suspects;
    for (const Sharer& sharer : sharing.sharers) {
      // If there is any suspect, the classes with a writer are traced in full.
      if (sharer.open && !suspects.empty()) continue;
      const auto isExcused = [&](NodeIndex node) { return excused.contains(node); };
      const RunningClass* running = findClass(sharer);
      if (!running || std::ranges::all_of(running->nodes, isExcused)) continue;
      FieldTracer tracer(index_, *sharer.code, sharing.field, {});
      const auto needsIt = [&](const RunningTest& test) {
        return !isExcused(test.node) && tracer.isNeededBy(test.method);
      };
      if (std::ranges::any_of(runningAmong(tracer.tests(), sharer), needsIt)) suspects.push_back(sharer.code);
    }
    return suspects;
  }

  std::vector<Need> findNeeds(const Sharing& sharing, const OpenFields& openFields) const {
    const std::vector<const ClassCode*> suspects = sharing.suspects.empty() ? findSuspects(sharing) : sharing.suspects;
    if (suspects.empty() || openFields.isFilledFromOutside(sharing.field, *suspects.front())) return {};
    std::vector<TracedTest> readers;
    std::vector<TracedTest> writers;
    for (const Sharer& sharer : sharing.sharers) {
      if (!sharer.open && std::ranges::count(suspects, sharer.code) == 0) continue;
      FieldTracer tracer(index_, *sharer.code, sharing.field, {.followsTests = true});
      if (tracer.isSetBeforeTests()) return {};
      const size_t earlierReaders = readers.size();
      for (const auto& [node, method] : runningAmong(tracer.tests(), sharer)) {
        const Effect effect = tracer.effectOfTest(method);
        if (effect.need) readers.push_back({node, effect});
        if (effect.write) writers.push_back({node, effect});
      }
      if (readers.size() > earlierReaders && callsWriterOfOtherClass(sharer, sharing)) readers.resize(earlierReaders);
    }
    std::ranges::stable_sort(writers, {}, [&](const TracedTest& writer) { return places_[writer.node]; });
    std::vector<NodeIndex> writerNodes;
    std::ranges::transform(writers, std::back_inserter(writerNodes), &TracedTest::node);
    const HashSet<Vertex> excused = dependentsOf(writerNodes, nullptr);
    std::vector<Need> needs;
    for (const TracedTest& reader : readers)
      if (const TracedTest* writer = excused.contains(reader.node) ? nullptr : writerFor(reader.node, writers))
        needs.push_back({.reader = reader.node,
                         .writer = writer->node,
                         .field = {std::string(sharing.field.name()), reader.effect.need->location(),
                                   writer->effect.write->location()},
                         .declaration = sharing.field.syntax,
                         .isWriterEarlier = places_[writer->node] < places_[reader.node],
                         .hasWriterInOtherClass = std::ranges::any_of(
                             writerNodes, [&](NodeIndex node) { return !isOfOneClass(node, reader.node); })});
    return needs;
  }

 private:
  /// Null if none of its tests runs.
  const RunningClass* findClass(const Sharer& sharer) const {
    const auto found = classes_.find(&sharer.code->declaration());
    return found == classes_.end() ? nullptr : &found->second;
  }

  const RunningClass::Lookup& lookupOf(const RunningClass& running) const {
    return running.lookup->get([&](RunningClass::Lookup& made) {
      made.placeByName.reserve(running.nodes.size());
      for (size_t place = 0; place < running.nodes.size(); ++place)
        made.placeByName.emplace(scope_.nodes[running.nodes[place]].name(), place);
      made.methods = std::vector<Lazy<Method>>(running.nodes.size());
    });
  }

  std::optional<size_t> placeOf(const RunningClass& running, std::string_view name) const {
    const HashMap<std::string_view, size_t>& places = lookupOf(running).placeByName;
    const auto found = places.find(name);
    return found == places.end() ? std::nullopt : std::optional(found->second);
  }

  /// Those that run in the class and are not overridden there, in the order of their nodes.
  std::vector<RunningTest> runningAmong(std::span<const Method> tests, const Sharer& sharer) const {
    const RunningClass* running = findClass(sharer);
    std::vector<RunningTest> found;
    for (const Method& test : tests) {
      const std::optional<size_t> place = running ? placeOf(*running, test.syntax->name) : std::nullopt;
      if (!place) continue;
      const NodeIndex node = running->nodes[*place];
      const auto findMethod = [&](Method& made) {
        const std::vector<Method> methods =
            sharer.code->findMethods(test.syntax->name, scope_.nodes[node].method->parameters.size());
        const auto first = std::ranges::find(methods, sharing::Role::Test, &Method::role);
        if (first != methods.end()) made = *first;
      };
      if (lookupOf(*running).methods[*place].get(findMethod) == test) found.push_back({node, test});
    }
    std::ranges::sort(found, {}, &RunningTest::node);
    return found;
  }

  bool isOfOneClass(NodeIndex a, NodeIndex b) const {
    return scope_.nodes[a].runningClass == scope_.nodes[b].runningClass;
  }

  /// All that declares a dependency on one of the steps, directly or not. With `within`, no other class is entered.
  HashSet<Vertex> dependentsOf(std::vector<Vertex> open, const ClassDecl* within) const {
    HashSet<Vertex> reached;
    while (!open.empty()) {
      const Vertex from = open.back();
      open.pop_back();
      for (const Vertex to : declared_.next[from]) {
        const bool isOutside = within && declared_.isStep(to) && scope_.nodes[to].runningClass != within;
        if (!isOutside && reached.insert(to).second) open.push_back(to);
      }
    }
    return reached;
  }

  /// As in `new LoginTest().signIn()`, which is not traced.
  static bool callsWriterOfOtherClass(const Sharer& sharer, const Sharing& sharing) {
    const auto names = [&](std::string_view word) {
      return std::ranges::any_of(sharer.code->visible(),
                                 [&](const ClassCode* code) { return !code->methodsNaming(word).empty(); });
    };
    return std::ranges::any_of(sharing.sharers, [&](const Sharer& other) {
      if (!other.open || other.code == sharer.code) return false;
      const bool namesClass = std::ranges::any_of(other.code->visible(), [&](const ClassCode* code) {
        return !sharer.code->findVisible(code->written().type->name) && names(code->written().type->name);
      });
      return namesClass &&
             (std::ranges::any_of(other.open->writers, names) || std::ranges::any_of(other.open->helpers, names));
    });
  }

  /// `writers` are in running order. Null if none of them can come first.
  const TracedTest* writerFor(NodeIndex reader, std::span<const TracedTest> writers) const {
    // A value that each test makes from the last one, as a counter's, starts with none of them.
    const auto startsValue = [&](const TracedTest& writer) { return writer.node != reader && !writer.effect.need; };
    const auto isOwn = [&](const TracedTest& writer) { return isOfOneClass(writer.node, reader); };
    const auto later = std::ranges::partition_point(
        writers, [&](const TracedTest& writer) { return places_[writer.node] < places_[reader]; });
    const auto earlier = std::ranges::subrange(writers.begin(), later) | std::views::reverse;
    if (std::ranges::any_of(earlier, startsValue)) {
      const auto own = std::ranges::find_if(earlier, isOwn);
      return own == earlier.end() ? &earlier.front() : &*own;
    }
    const HashSet<Vertex> afterReader = dependentsOf({reader}, nullptr);
    const TracedTest* first = nullptr;
    for (const TracedTest& writer : std::ranges::subrange(later, writers.end()))
      if (startsValue(writer) && !afterReader.contains(writer.node) && (!first || (isOwn(writer) && !isOwn(*first))))
        first = &writer;
    return first;
  }

  const CodeIndex& index_;
  const Scope& scope_;
  graph::Digraph declared_;
  std::vector<uint32_t> places_;
  HashMap<const ClassDecl*, RunningClass> classes_;
};

}  // namespace

Suspects suspectsOf(const CodeIndex& index, const Scope& scope, std::span<const Sharing> sharings) {
  if (sharings.empty()) return {};
  const NeedFinder finder(index, scope);
  std::vector<std::vector<const ClassCode*>> suspects(sharings.size());
  parallelFor(sharings.size(), [&](size_t job) { suspects[job] = finder.findSuspects(sharings[job]); });
  Suspects all;
  for (size_t job = 0; job < sharings.size(); ++job) {
    if (suspects[job].empty()) continue;
    all.sharings.emplace_back(sharings[job]).suspects = suspects[job];
    for (const ClassCode* code : suspects[job]) all.classes.push_back(&code->declaration());
    for (const Sharer& sharer : sharings[job].sharers)
      if (sharer.open) all.classes.push_back(&sharer.code->declaration());
  }
  return all;
}

std::vector<Need> needsOf(const CodeIndex& index, const OpenFields& openFields, const Scope& scope,
                          std::span<const Sharing> sharings) {
  if (sharings.empty()) return {};
  const NeedFinder finder(index, scope);
  std::vector<std::vector<Need>> ofSharings(sharings.size());
  parallelFor(sharings.size(), [&](size_t job) { ofSharings[job] = finder.findNeeds(sharings[job], openFields); });
  std::vector<Need> needs;
  for (std::vector<Need>& some : ofSharings) append(needs, std::move(some));
  std::ranges::stable_sort(needs, {}, [](const Need& need) { return std::pair(need.reader, need.field.read.span); });
  return needs;
}

}  // namespace afv::hidden
