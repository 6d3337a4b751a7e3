// Hands the changed flows and their marks to the panel.

#include "render/changes/changes_page.hpp"

#include <fmt/core.h>

#include "render/changes/merged_flows.hpp"
#include "render/panel/page.hpp"

namespace afv::render {

std::string changesPage(const ChangeReport& report, const View& view) {
  const MergedFlows merged = mergedFlowsOf(report);
  return page({.analysis = merged.analysis,
               .readSource = view.readSource,
               .title = fmt::format("{} {}", view.title, report.title),
               .sourceUrl = view.sourceUrl,
               .root = view.root},
              &merged.marks);
}

}  // namespace afv::render
