// Pairs the readers of each shared variable with its writers. A quick look comes first, which passes over the tests
// that declare their dependency and so mostly reads no file. Only where it finds a reader are all tests traced.

#include "hidden/needs.hpp"

#include <algorithm>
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

class NeedFinder {
 public:
  NeedFinder(const CodeIndex& index, const Scope& scope)
      : index_(index),
        scope_(scope),
        declared_(graph::linksOf(scope, {.hidden = false, .sequences = false}).build(graph::Direction::ToDependents)),
        places_(scope.nodes.size(), graph::absent) {
    for (NodeIndex node = 0; node < scope.nodes.size(); ++node)
      if (scope.nodes[node].kind == NodeKind::Test && scope.nodes[node].runs())
        tests_[scope.nodes[node].runningClass].push_back(node);
    for (uint32_t place = 0; place < scope.order.size(); ++place) places_[scope.order[place]] = place;
  }

  /// The classes that may hold a reader without a declared dependency.
  std::vector<const ClassCode*> findSuspects(const Sharing& sharing) const {
    if (sharing.holder && !sharing::keepsOneObject(scope_.framework, sharing.holder->declaration())) return {};
    std::vector<NodeIndex> writers;
    for (const Sharer& sharer : sharing.sharers)
      for (const NodeIndex node : testsOf(sharer))
        if (sharer.open && std::ranges::count(sharer.open->writers, scope_.nodes[node].name()) > 0)
          writers.push_back(node);
    if (writers.empty()) return {};
    HashSet<Vertex> excused = dependentsOf(writers, sharing.holder ? &sharing.holder->declaration() : nullptr);
    if (writers.size() == 1) excused.insert(writers.front());
    std::vector<const ClassCode*> suspects;
    for (const Sharer& sharer : sharing.sharers) {
      const auto isExcused = [&](NodeIndex node) { return excused.contains(node); };
      if (std::ranges::all_of(testsOf(sharer), isExcused)) continue;
      FieldTracer tracer(index_, *sharer.code, sharing.field, {});
      const auto needsIt = [&](NodeIndex node) {
        return !isExcused(node) && tracer.isNeededBy(*scope_.nodes[node].method);
      };
      if (std::ranges::any_of(testsOf(sharer), needsIt)) suspects.push_back(sharer.code);
    }
    return suspects;
  }

  std::vector<Need> findNeeds(const Sharing& sharing, const OpenFields& openFields) const {
    const std::vector<const ClassCode*> suspects = findSuspects(sharing);
    if (suspects.empty() || openFields.isFilledFromOutside(sharing.field, *suspects.front())) return {};
    std::vector<TracedTest> readers;
    std::vector<TracedTest> writers;
    for (const Sharer& sharer : sharing.sharers) {
      if (!sharer.open && std::ranges::count(suspects, sharer.code) == 0) continue;
      FieldTracer tracer(index_, *sharer.code, sharing.field, {.followsTests = true});
      if (tracer.isSetBeforeTests()) return {};
      const size_t earlierReaders = readers.size();
      for (const NodeIndex node : testsOf(sharer)) {
        const Effect effect = tracer.effectOfTest(*scope_.nodes[node].method);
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
  std::span<const NodeIndex> testsOf(const Sharer& sharer) const {
    const auto found = tests_.find(&sharer.code->declaration());
    return found == tests_.end() ? std::span<const NodeIndex>() : found->second;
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
  HashMap<const ClassDecl*, std::vector<NodeIndex>> tests_;  ///< Those that run.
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
    all.sharings.push_back(sharings[job]);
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
