#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/project.hpp"
#include "render/terminal/order.hpp"

namespace afv::cli {

int orderCommand(const Options& options) {
  Project project(options);
  const Detail detail = options.withReasons ? Detail::OrderReasons : Detail::Flows;
  const Analysis& whole = project.analyse(project.request(detail));
  const render::View view = project.view(project.narrow(whole));
  if (options.format == "json") {
    writeResult(options, jsonOf(view, render::JsonContent::Order));
  } else {
    const auto listed = options.withConfiguration ? render::OrderListing::Lifecycle : render::OrderListing::Tests;
    const std::string text = [&] {
      const Progress progress("Listing the order");
      return render::orderText(view, whole, outputTerminal(options), listed);
    }();
    writeResult(options, text);
    printDiagnostics(view);
  }
  return 0;
}

}  // namespace afv::cli
