// `split`: divides what the build runs into shards.
#include <fmt/core.h>

#include <filesystem>
#include <system_error>

#include "cli/commands/commands.hpp"
#include "cli/commands/shard_options.hpp"
#include "cli/output/output.hpp"
#include "features/check.hpp"
#include "render/data/shards_json.hpp"
#include "render/terminal/shards.hpp"
#include "support/error.hpp"
#include "support/long_paths.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::cli {
namespace {

void writeSuiteFiles(const std::string& folder, const std::vector<features::NamedText>& files) {
  for (const features::NamedText& file : files) {
    const std::filesystem::path path = toNativePath(folder) / toNativePath(file.name);
    std::error_code ignored;
    std::filesystem::create_directories(ofAnyLength(path.parent_path()), ignored);
    writeOutputFile(toUtf8(path), {.text = file.text}, {});
  }
  printMessage(fmt::format("wrote {} into {}", counted(files.size(), "suite file"), folder));
}

}  // namespace

int splitCommand(const CommandOptions& options) {
  const size_t count = options.operands.size() == 1 ? positiveNumberIn(options.operands.front()) : 0;
  if (count == 0) throw UserError("split needs the number of shards, as in `split 4`");
  const bool writesSuites = options.format == "testng-xml";
  if (writesSuites && options.output.empty()) throw UserError("--format testng-xml needs a folder; name it with -o");
  const CommandInput input(options);
  const features::RunSources& sources = askForShardSources(input, {input.target()});
  const ShardPlan plan = askForShardPlan(options, input, sources, count);
  if (writesSuites)
    writeSuiteFiles(options.output, features::getShardSuiteFiles(sources, plan));
  else
    writeResult(options, options.format == "json" ? render::shardsJson(plan)
                                                  : render::shardsText(plan, outputTerminal(options)));
  input.printFindings(features::unreadInputOf(sources.flows.whole));
  return 0;
}

}  // namespace afv::cli
