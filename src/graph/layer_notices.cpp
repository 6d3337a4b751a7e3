// Tells which steps of a flow run in no declared order.

#include "graph/layer_notices.hpp"

#include <fmt/core.h>

#include <span>

#include "diagnostics/reporter.hpp"
#include "graph/flow.hpp"
#include "support/text.hpp"

namespace afv::graph {
namespace {

Diagnostic noticeOf(const Flow& flow, std::span<const StepIndex> layer) {
  constexpr size_t mostNames = 5;
  const TestNode& first = flow.node(layer.front());
  Diagnostic notice{.code = "parallel-layer",
                    .severity = Severity::Info,
                    .file = std::string(first.location.file),
                    .span = first.location.span};
  std::vector<std::string_view> names;
  notice.tests.reserve(layer.size());
  for (const StepIndex step : layer) {
    notice.tests.push_back(flow.node(step).id);
    if (names.size() < mostNames) names.push_back(flow.node(step).name());
  }
  notice.message = fmt::format("{} of {} share a layer, with no dependency between them: {}",
                               counted(layer.size(), "step"), withoutPackage(flow.testClass->name), join(names, ", "));
  if (layer.size() > mostNames) notice.message += fmt::format(" and {} more", layer.size() - mostNames);
  return notice;
}

}  // namespace

std::vector<Diagnostic> parallelLayerNotices(const Scope& scope) {
  if (scope.framework != Framework::TestNg) return {};
  Reporter reporter;
  for (const Flow& flow : flowsOf(scope))
    for (const std::vector<StepIndex>& layer : flow.parallelLayers)
      reporter.add(noticeOf(flow, layer), {flow.testClass, flow.node(layer.front()).method});
  return reporter.take();
}

}  // namespace afv::graph
