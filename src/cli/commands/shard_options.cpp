// The options that `split` and `run --shard` share, so that both come to the same plan.
#include "cli/commands/shard_options.hpp"

#include <fmt/core.h>

#include <charconv>
#include <optional>

#include "cli/output/output.hpp"
#include "render/plain_text.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::cli {
namespace {

ShardPlan readSavedPlan(const CommandOptions& options, const features::RunSources& sources, size_t count) try {
  constexpr size_t largestPlan = size_t{256} << 20U;
  const FileText file = readFile(toNativePath(options.planFile), largestPlan);
  if (!file.ok()) throw UserError(file.problem);
  ShardPlan plan = features::getSavedShardPlan(sources, file.text);
  if (plan.shards.size() != count)
    throw UserError(
        fmt::format("it has {}, and --shard asks for one of {}", counted(plan.shards.size(), "shard"), count));
  return plan;
} catch (const UserError& error) {
  throw UserError(fmt::format("cannot use the plan \"{}\": {}", options.planFile, error.what()));
}

}  // namespace

size_t positiveNumberIn(std::string_view text) {
  size_t number = 0;
  return std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.data() + text.size() ? number : 0;
}

const features::RunSources& askForShardSources(const CommandInput& input, const features::RunPlace& place) {
  constexpr size_t mostNamed = 5;
  const features::ShardSources& found = keepUntilExit(
      input.ask("Reading the sources", [&] { return features::getShardSources(input.project(), place); }));
  if (!found.otherBuilds.empty())
    printMessage(fmt::format("the shards leave out {}, which this build does not include",
                             render::listSome(found.otherBuilds, mostNamed, std::identity())));
  return found.sources;
}

ShardPlan askForShardPlan(const CommandOptions& options, const CommandInput& input, const features::RunSources& sources,
                          size_t count) {
  if (!options.planFile.empty()) return readSavedPlan(options, sources, count);
  // Reports that merely lie on this machine would give each machine another plan.
  std::optional<TestRunData> durations;
  if (!options.reportGlobs.empty()) durations = input.askForLastRun(sources.flows, input.reports());
  const features::SplitChoice choice{count, durations ? &*durations : nullptr, options.freesOrder, options.tasks};
  ShardPlan plan = input.ask("Planning the shards", [&] { return features::getShardPlan(sources, choice); });
  if (durations && !plan.hasDurations)
    printMessage("the reports have no times for these tests, so the shards are balanced by the number of tests");
  if (!options.shard.empty() && count > 1 && features::lacksDownloads(sources))
    printMessage(
        "some libraries or parent poms are not downloaded, so a machine that has them may divide the tests in another "
        "way, and a test may then run in no shard; to prevent that, save the plan with `split` and pass it with "
        "--plan");
  return plan;
}

}  // namespace afv::cli
