// Lists each command with its options, its formats and the examples of its help.
#include "cli/arguments/command_table.hpp"

#include "cli/commands/commands.hpp"

namespace afv::cli {
namespace {

constexpr OptionSpec rootOption{
    "--root", "DIR", &CommandOptions::root,
    "Look for base classes, constants and reports in DIR (default: the repository or build that contains the tests)"};
constexpr OptionSpec versionOption{
    "--testng-version", "V", &CommandOptions::testngVersion,
    "Apply the rules of this TestNG version (default: the version in your build, or 7.12.0)"};
constexpr OptionSpec formatOption{"--format", "FORMAT", &CommandOptions::format, "", "-f"};
constexpr OptionSpec outputOption{"--output", "FILE", &CommandOptions::output,
                                  "Write to FILE; its extension chooses the format", "-o"};
constexpr OptionSpec selectOption{"--select", "SELECTOR", &CommandOptions::selectors,
                                  "Show only these steps and their direct prerequisites (can be repeated)", "-s"};
constexpr OptionSpec reportsOption{"--reports", "GLOB", &CommandOptions::reportGlobs,
                                   "Read these reports instead of the usual ones (can be repeated)"};
constexpr OptionSpec historyOption{"--history", "DIR...", &CommandOptions::historyFolders,
                                   "Compare earlier runs. Each DIR contains the reports of one run"};

constexpr OptionSpec sourceUrlOption{"--source-url", "TEMPLATE", &CommandOptions::sourceUrl,
                                     "Link each step of the page to this URL, which contains {file} and {line}"};
constexpr OptionSpec shellOption{"--shell", "SHELL", &CommandOptions::shell,
                                 "Quote the printed commands for posix, powershell or cmd"};

constexpr OptionSpec taskOption{"--task", "NAME", &CommandOptions::tasks,
                                "Divide only this test task (can be repeated)"};
constexpr OptionSpec freeOrderOption{"--free-order", "", &CommandOptions::freesOrder,
                                     "Also divide a <test> that has preserve-order=\"true\""};

constexpr std::string_view aboutPaths =
    "PATH is a Java file, a folder or a suite file. The default is the current folder.";
constexpr std::string_view aboutSelectors =
    "SELECTOR is Class, Class::method, Class#method, method or group:NAME. The package is optional, and * is a "
    "wildcard. +pay adds everything that pay depends on. pay+ adds everything that depends on pay.";

CommandSpec showSpec() {
  return {"show",
          showCommand,
          "Draw which test depends on which",
          "[PATH...]",
          &CommandOptions::paths,
          {"text", "json", "html", "svg", "mermaid", "dot", "testng-xml"},
          {selectOption,
           {"--results", "", &CommandOptions::withResults, "Add the results of the last Maven, Gradle or TestNG run"},
           reportsOption,
           historyOption,
           {"--all", "", &CommandOptions::wantsAll, "Draw every flow instead of a summary"},
           {"--open", "", &CommandOptions::opens, "Open the flows as a page in your browser"},
           sourceUrlOption,
           formatOption,
           outputOption,
           rootOption,
           versionOption},
          {aboutPaths, aboutSelectors},
          {{"show --select CheckoutTest", "one class, with inherited tests"},
           {"show --select +pay", "pay and all its prerequisites"},
           {"show --results --open", "the last run, in the browser"},
           {"show --history runs/* --open", "with each test's last runs"},
           {"show testng.xml -o flows.html", "a suite, as a page to share"}}};
}

CommandSpec orderSpec() {
  return {
      "order",
      orderCommand,
      "List the tests in the order in which the build runs them",
      "[PATH...]",
      &CommandOptions::paths,
      {"text", "json"},
      {selectOption,
       {"--lifecycle", "", &CommandOptions::withConfiguration, "Also list every call of a set-up or tear-down method"},
       {"--why", "", &CommandOptions::withReasons, "Give the reason for the position of each step"},
       {"--all", "", &CommandOptions::wantsAll, "Also list the tests that the build does not run"},
       formatOption,
       outputOption,
       rootOption,
       versionOption},
      {aboutPaths, aboutSelectors},
      {{"order -- -Pnightly", "what a profile runs"},
       {"order testng.xml", "each <test> of a suite"},
       {"order CartTest.java --lifecycle", "with set-up and tear-down"},
       {"order --select pay --why", "why pay has its position"}}};
}

CommandSpec checkSpec() {
  return {"check",
          checkCommand,
          "Find broken dependencies and other mistakes, without a build",
          "[PATH...]",
          &CommandOptions::paths,
          {"text", "json", "sarif", "github"},
          {{"--since", "REV", &CommandOptions::since,
            "Report only what is new since this git revision. REV... means the commit where your branch left REV"},
           {"--fail-on", "LEVEL", &CommandOptions::failOn,
            "The lowest severity that gives exit status 1: error (default) or warning"},
           {"--all", "", &CommandOptions::wantsAll, "List each finding separately, even if many have the same cause"},
           {"--disable", "CODE", &CommandOptions::disabledCodes,
            "Turn this code off (can be repeated, or be a list with commas)"},
           formatOption,
           outputOption,
           rootOption,
           versionOption},
          {aboutPaths, "The suite files in a folder are checked too. The exit status is 1 if there is an error.",
           "Put your team's settings into .autoflowview.toml at the root."},
          {{"check", "everything below this folder"},
           {"check --since origin/main...", "what this branch has added"},
           {"check --format github", "annotations for a pull request"},
           {"check -o findings.sarif", "a file for code scanning"}}};
}

CommandSpec suitesSpec() {
  return {
      "suites",
      suitesCommand,
      "List what each task, profile and suite runs, and what never runs",
      "[PATH...]",
      &CommandOptions::paths,
      {"text", "json"},
      {{"--select", "SELECTOR", &CommandOptions::selectors, "List only what runs these steps (can be repeated)", "-s"},
       {"--all", "", &CommandOptions::wantsAll, "Name every task and test instead of a summary"},
       shellOption,
       formatOption,
       outputOption,
       rootOption,
       versionOption},
      {aboutPaths, aboutSelectors},
      {{"suites", "what runs, and what never runs"},
       {"suites --select pay", "the commands that run pay"},
       {"suites -- -Denv=qa", "with a property of the build"}}};
}

CommandSpec diffSpec() {
  return {"diff",
          diffCommand,
          "Show what a change does to the flows",
          "REV [REV]",
          &CommandOptions::operands,
          {"text", "json", "markdown", "html"},
          {{"--old-testng", "V", &CommandOptions::oldTestngVersion,
            "Apply the rules of this TestNG version to the earlier side"},
           {"--new-testng", "V", &CommandOptions::newTestngVersion,
            "Apply the rules of this TestNG version to the later side"},
           {"--old-arg", "ARG", &CommandOptions::oldBuildArguments,
            "A build argument for the earlier side only (can be repeated)"},
           {"--new-arg", "ARG", &CommandOptions::newBuildArguments,
            "A build argument for the later side only (can be repeated)"},
           {"--all", "", &CommandOptions::wantsAll, "List every change, even if there are many"},
           {"--open", "", &CommandOptions::opens, "Open the changed flows as a page in your browser"},
           sourceUrlOption,
           formatOption,
           outputOption,
           rootOption,
           versionOption},
          {"REV is a git revision. It is compared with the working tree, or with a second REV. REV... is the commit "
           "where this branch left REV. A..B and A...B mean what they mean to git diff.",
           "With an --old or --new option, REV may be left out."},
          {{"diff HEAD", "what is not committed yet"},
           {"diff origin/main... -o diff.md", "this branch, for a pull request"},
           {"diff v1.0 v2.0 --open", "two releases, in the browser"},
           {"diff --new-testng 7.12.0", "what an upgrade would change"}}};
}

CommandSpec resultsSpec() {
  return {"results",
          resultsCommand,
          "Show what failed in the last run, and what it blocked",
          "[PATH...]",
          &CommandOptions::paths,
          {"text", "json", "markdown"},
          {reportsOption, historyOption, formatOption, outputOption, rootOption, versionOption},
          {aboutPaths,
           "With --history, tests are ranked by failures, flips, the tests that they blocked, and slowdowns. Put "
           "PATH before it."},
          {{"results", "what failed, and what it blocked"},
           {"results --reports \"ci/**/*.xml\"", "reports fetched from CI"},
           {"results --history runs/*", "flaky and slowed tests"},
           {"results -o summary.md", "a summary for a pull request"}}};
}

CommandSpec runSpec() {
  return {
      "run",
      runCommand,
      "Run tests and their prerequisites with Maven or Gradle",
      "[SELECTOR...]",
      &CommandOptions::selectors,
      {"text", "json"},
      {{"--failed", "", &CommandOptions::rerunsFailed, "Run the tests that failed or were blocked in the last run"},
       {"--changed", "REV", &CommandOptions::changedSince, "Run the tests that have changed since this git revision"},
       {"--dry-run", "", &CommandOptions::isDryRun, "Print the commands, and run nothing"},
       {"--debug", "", &CommandOptions::debugs, "Make the test JVM wait for a debugger, and print the port"},
       {"--alone", "", &CommandOptions::runsAlone, "Run without the build's suites and filters"},
       {"--suite", "FILE", &CommandOptions::suite, "Run the steps with the settings of this suite file"},
       {"--shard", "K/N", &CommandOptions::shard,
        "Divide the tests into N shards, as split does, and run shard number K"},
       {"--plan", "FILE", &CommandOptions::planFile, "Take the shards from the JSON that split has written"},
       taskOption,
       freeOrderOption,
       {"--events", "FILE", &CommandOptions::eventFile, "Write a line of JSON when each step starts and ends"},
       shellOption,
       {"--declarations", "FILE", &CommandOptions::declarations,
        "Use class descriptions from an editor instead of the Java files"},
       reportsOption,
       formatOption,
       rootOption,
       versionOption},
      {aboutSelectors, "To run in only one <test> or task, add @NAME to the selector.",
       "The exit status is that of the build. It is 1 if the build succeeded, but a test failed or did not run."},
      {{"run CheckoutTest::pay", "pay, after its prerequisites"},
       {"run pay@firefox --debug", "in one <test>, under a debugger"},
       {"run --failed", "the last run's failures again"},
       {"run --changed main...", "the tests that this branch changes"},
       {"run group:smoke -- -Denv=qa", "a group, with a build argument"}}};
}

CommandSpec splitSpec() {
  return {"split",
          splitCommand,
          "Divide the tests among machines, keeping dependencies together",
          "N",
          &CommandOptions::operands,
          {"text", "json", "testng-xml"},
          {{"--reports", "GLOB", &CommandOptions::reportGlobs,
            "Balance the shards by the times in these reports (can be repeated)"},
           taskOption,
           freeOrderOption,
           formatOption,
           outputOption,
           rootOption,
           versionOption},
          {"A shard is the part of the tests that one machine runs, with `run --shard K/N`. With --format testng-xml, "
           "-o names a folder."},
          {{"split 4", "by the number of tests"},
           {"split 4 --reports \"last/**\" -o plan.json", "by time, saved as a plan"},
           {"split 4 -f testng-xml -o shards", "one suite file each"}}};
}

CommandSpec serveSpec() {
  return {"serve",
          serveCommand,
          "Start the language server for an editor",
          "",
          nullptr,
          {},
          {{"--stdio", "", &CommandOptions::usesStdio, "Use standard input and output (the default)"},
           rootOption,
           versionOption}};
}

}  // namespace

std::span<const CommandSpec> commandTable() {
  static const std::vector table = {showSpec(),    orderSpec(), checkSpec(), suitesSpec(), diffSpec(),
                                    resultsSpec(), runSpec(),   splitSpec(), serveSpec()};
  return table;
}

}  // namespace afv::cli
