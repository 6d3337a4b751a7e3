#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/project.hpp"
#include "render/json.hpp"

namespace afv::cli {

int orderCommand(const Options& options) {
  Project project(options);
  const Detail detail = options.withReasons ? Detail::OrderReasons : Detail::Flows;
  const render::View view = project.view(project.narrow(project.analyse(project.request(detail))));
  writeResult(options, render::json(view, render::JsonContent::Order));
  return 0;
}

}  // namespace afv::cli
