// Says why a run has tests that nobody asked for and that no annotation names.
#include "launch/hidden_prerequisites.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "graph/hidden_edges.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

void addNotes(const Batch& batch, std::vector<std::string>& notes) {
  HashMap<NodeIndex, size_t> places;
  for (const NodeIndex test : batch.tests) places.emplace(test, places.size());
  for (const Edge& edge : batch.scope->edges) {
    if (edge.kind != Edge::Kind::Hidden || !places.contains(edge.to) || !places.contains(edge.from) ||
        std::ranges::binary_search(batch.selected, edge.from))
      continue;
    notes.push_back(
        fmt::format("{}, so that test runs too{}", graph::describeHiddenEdge(*batch.scope, edge),
                    places[edge.from] < places[edge.to] ? "" : ", but only afterwards, as in the full run"));
  }
}

}  // namespace

std::vector<std::string> notesOnHiddenPrerequisites(std::span<const Job> jobs) {
  constexpr size_t mostNotes = 5;
  std::vector<std::string> notes;
  for (const Job& job : jobs)
    for (const Batch& batch : job.batches) addNotes(batch, notes);
  dropRepeats(notes);
  if (const size_t count = notes.size(); count > mostNotes) {
    notes.resize(mostNotes - 1);
    notes.push_back(fmt::format("the run follows {}; `show` draws them",
                                counted(count - notes.size(), "more hidden dependency", "more hidden dependencies")));
  }
  return notes;
}

}  // namespace afv::launch
