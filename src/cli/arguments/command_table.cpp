// Lists each command with its options, its formats and the examples of its help.
#include "cli/arguments/command_table.hpp"

#include "cli/commands/commands.hpp"

namespace afv::cli {
namespace {

constexpr OptionSpec rootOption{"--root", "DIR", &CommandOptions::root,
                                "Where base classes, constants and reports are looked for (default: the enclosing "
                                "repository or build)"};
constexpr OptionSpec versionOption{
    "--testng-version", "V", &CommandOptions::testngVersion,
    "Apply this TestNG's rules (default: the version that the build states, else 7.12.0)"};
constexpr OptionSpec formatOption{"--format", "FORMAT", &CommandOptions::format, "", "-f"};
constexpr OptionSpec outputOption{"--output", "FILE", &CommandOptions::output,
                                  "Write to FILE, in the format that its extension implies", "-o"};
constexpr OptionSpec selectOption{"--select", "SELECTOR", &CommandOptions::selectors,
                                  "Only these steps, with what they directly need; may be repeated", "-s"};
constexpr OptionSpec reportsOption{"--reports", "GLOB", &CommandOptions::reportGlobs,
                                   "Read these reports in place of the usual ones; may be repeated"};
constexpr OptionSpec historyOption{"--history", "DIR...", &CommandOptions::historyFolders,
                                   "Compare earlier runs; each folder holds the reports of one"};

constexpr OptionSpec shellOption{"--shell", "SHELL", &CommandOptions::shell,
                                 "Quote the printed commands for posix, powershell or cmd"};

constexpr OptionSpec taskOption{"--task", "NAME", &CommandOptions::tasks,
                                "Divide only this test task; may be repeated"};
constexpr OptionSpec freeOrderOption{"--free-order", "", &CommandOptions::freesOrder,
                                     "Let shards part a <test> that has preserve-order=\"true\""};

constexpr std::string_view aboutPaths =
    "PATH is a Java file, a folder or a suite file; the default is the current folder.";
constexpr std::string_view aboutSelectors =
    "SELECTOR is Class, Class::method, Class#method, method or group:NAME. The package is optional, and * is a "
    "wildcard. +x adds all that x needs, and x+ all that needs x.";

CommandSpec showSpec() {
  return {"show",
          showCommand,
          "Draw the flows: which step needs which",
          "[PATH...]",
          &CommandOptions::paths,
          {"text", "json", "html", "svg", "mermaid", "dot", "testng-xml"},
          {selectOption,
           {"--results", "", &CommandOptions::withResults, "Lay the last Maven, Gradle or TestNG run over the flows"},
           reportsOption,
           historyOption,
           {"--all", "", &CommandOptions::wantsAll, "Draw every flow, even where text would be a summary"},
           {"--open", "", &CommandOptions::opens, "Open the flows as a page in your browser"},
           {"--source-url", "TEMPLATE", &CommandOptions::sourceUrl,
            "Link the page's steps to a URL with {file} and {line}"},
           formatOption,
           outputOption,
           rootOption,
           versionOption},
          {aboutPaths, aboutSelectors},
          {{"show CheckoutTest.java", "one class, with all it inherits"},
           {"show --select +pay", "pay, and all that it needs"},
           {"show --results --open", "the last run, in the browser"},
           {"show --history runs/* --open", "with each test's last runs"},
           {"show testng.xml -o flows.html", "a suite, as a page to share"}}};
}

CommandSpec orderSpec() {
  return {
      "order",
      orderCommand,
      "List what the build runs when, and why",
      "[PATH...]",
      &CommandOptions::paths,
      {"text", "json"},
      {selectOption,
       {"--lifecycle", "", &CommandOptions::withConfiguration, "List every call of a set-up or tear-down method too"},
       {"--why", "", &CommandOptions::withReasons, "Say why each step stands where it does"},
       {"--all", "", &CommandOptions::wantsAll, "List all tests of each module, whatever the build runs"},
       formatOption,
       outputOption,
       rootOption,
       versionOption},
      {aboutPaths, aboutSelectors},
      {{"order -- -Pnightly", "what a profile runs"},
       {"order testng.xml", "a suite, test by test"},
       {"order CartTest.java --lifecycle", "with set-up and tear-down"},
       {"order --select pay --why", "why pay runs when it does"}}};
}

CommandSpec checkSpec() {
  return {
      "check",
      checkCommand,
      "Find broken dependencies, cycles and traps, without a build",
      "[PATH...]",
      &CommandOptions::paths,
      {"text", "json", "sarif", "github"},
      {{"--since", "REV", &CommandOptions::since,
        "Only what is new against this git revision; REV... is the merge base"},
       {"--fail-on", "LEVEL", &CommandOptions::failOn, "Exit with 1 from this severity on: error (default) or warning"},
       {"--all", "", &CommandOptions::wantsAll, "List every place on its own, even where many have one cause"},
       {"--disable", "CODE", &CommandOptions::disabledCodes, "Turn these codes off; may be repeated, or hold commas"},
       formatOption,
       outputOption,
       rootOption,
       versionOption},
      {aboutPaths, "The suite files in a folder are checked too. The exit status is 1 if there is an error.",
       "A team's settings go into .autoflowview.toml at the root."},
      {{"check", "everything below this folder"},
       {"check --since origin/main...", "what this branch has added"},
       {"check --format github", "annotations for a pull request"},
       {"check -o findings.sarif", "a file for code scanning"}}};
}

CommandSpec suitesSpec() {
  return {"suites",
          suitesCommand,
          "List the build's tasks, profiles and suites, and what none runs",
          "[PATH...]",
          &CommandOptions::paths,
          {"text", "json"},
          {{"--select", "SELECTOR", &CommandOptions::selectors, "Only what runs these steps; may be repeated", "-s"},
           {"--all", "", &CommandOptions::wantsAll, "Name every task and test, even where text would be a summary"},
           shellOption,
           formatOption,
           outputOption,
           rootOption,
           versionOption},
          {aboutPaths, aboutSelectors},
          {{"suites", "what runs, and what never does"},
           {"suites --select pay", "the commands that run pay"},
           {"suites -- -Denv=qa", "with a property of the build"}}};
}

CommandSpec resultsSpec() {
  return {"results",
          resultsCommand,
          "Explain the last run by root cause",
          "[PATH...]",
          &CommandOptions::paths,
          {"text", "json", "markdown"},
          {reportsOption, historyOption, formatOption, outputOption, rootOption, versionOption},
          {aboutPaths,
           "With --history, tests are ranked by failures, flips, the tests that they took down, and slowdowns. Put "
           "PATH before it."},
          {{"results", "what failed, and what it blocked"},
           {"results --reports \"ci/**/*.xml\"", "reports fetched from CI"},
           {"results --history runs/*", "flaky and slowed tests"},
           {"results -o summary.md", "a summary for a pull request"}}};
}

CommandSpec runSpec() {
  return {"run",
          runCommand,
          "Run steps with their prerequisites, through Maven or Gradle",
          "[SELECTOR...]",
          &CommandOptions::selectors,
          {"text", "json"},
          {{"--failed", "", &CommandOptions::rerunsFailed, "Run what failed or was blocked in the last run"},
           {"--dry-run", "", &CommandOptions::isDryRun, "Print the commands, and run nothing"},
           {"--debug", "", &CommandOptions::debugs, "Make the test JVM wait for a debugger, and print the port"},
           {"--alone", "", &CommandOptions::runsAlone, "Run without the build's suites and filters"},
           {"--suite", "FILE", &CommandOptions::suite, "Run the steps as this suite file has them"},
           {"--shard", "K/N", &CommandOptions::shard, "Run the Kth of the N shards that split gives"},
           {"--plan", "FILE", &CommandOptions::planFile, "Take the shards from the JSON that split has written"},
           taskOption,
           freeOrderOption,
           {"--events", "FILE", &CommandOptions::eventFile, "Write a line of JSON as each step starts and ends"},
           shellOption,
           {"--declarations", "FILE", &CommandOptions::declarations, "Use the classes that an editor has resolved"},
           reportsOption,
           formatOption,
           rootOption,
           versionOption},
          {aboutSelectors, "A selector that ends in @NAME runs in that <test> or task only.",
           "The exit status is the build's, or 1 if a test failed or did not run."},
          {{"run CheckoutTest::pay", "pay, after all that it needs"},
           {"run pay@firefox --debug", "in one <test>, under a debugger"},
           {"run --failed", "the last run's failures again"},
           {"run group:smoke -- -Denv=qa", "a group, with a build argument"}}};
}

CommandSpec splitSpec() {
  return {
      "split",
      splitCommand,
      "Divide the build's tests into shards that cut no chain",
      "N",
      &CommandOptions::operands,
      {"text", "json", "testng-xml"},
      {{"--reports", "GLOB", &CommandOptions::reportGlobs, "Balance by the times in these reports; may be repeated"},
       taskOption,
       freeOrderOption,
       formatOption,
       outputOption,
       rootOption,
       versionOption},
      {"Each machine then starts `run --shard K/N`. For testng-xml, -o names a folder."},
      {{"split 4", "four shards, by counts"},
       {"split 4 --reports \"last/**\" -o plan.json", "by times, for run --plan"},
       {"split 4 -f testng-xml -o shards", "a suite file for each"}}};
}

CommandSpec serveSpec() {
  return {"serve",
          serveCommand,
          "Be a language server for an editor",
          "",
          nullptr,
          {},
          {{"--stdio", "", &CommandOptions::usesStdio, "Talk on standard input and output, which is the default"},
           rootOption,
           versionOption}};
}

}  // namespace

std::span<const CommandSpec> commandTable() {
  static const std::vector table = {showSpec(),    orderSpec(), checkSpec(), suitesSpec(),
                                    resultsSpec(), runSpec(),   splitSpec(), serveSpec()};
  return table;
}

}  // namespace afv::cli
