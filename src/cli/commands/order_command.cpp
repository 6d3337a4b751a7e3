// `order`: lists what runs when.
#include <string>

#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/output.hpp"
#include "features/order.hpp"
#include "render/terminal/order.hpp"

namespace afv::cli {

int orderCommand(const CommandOptions& options) {
  const CommandInput input(options);
  const auto feature = options.wantsAll ? features::getFlows : features::getBuildOrder;
  const Detail detail = options.withReasons ? Detail::OrderReasons : Detail::Flows;
  const features::Flows& flows = keepUntilExit(input.ask(
      "Reading the sources", [&] { return feature(input.project(), input.target(), options.selectors, detail); }));
  const render::View view = input.view(flows.shown());
  if (options.format == "json") {
    writeResult(options, jsonOf(view, render::JsonContent::Order));
    return 0;
  }
  const auto listed = options.withConfiguration ? render::OrderListing::Lifecycle : render::OrderListing::Tests;
  const std::string text = input.ask(
      "Listing the order", [&] { return render::orderText(view, flows.whole, outputTerminal(options), listed); });
  writeResult(options, text);
  printDiagnostics(view);
  return 0;
}

}  // namespace afv::cli
