// Writes `--help` from the table of commands.
#include "cli/arguments/help.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "render/terminal/terminal_text.hpp"
#include "support/text.hpp"

namespace afv::cli {
namespace {

struct HelpRow {
  std::string term;
  std::string meaning;
};

void addHelpTable(render::TerminalText& text, std::string_view heading, const std::vector<HelpRow>& rows) {
  if (rows.empty()) return;
  size_t width = 0;
  for (const HelpRow& row : rows) width = std::max(width, row.term.size());
  text.startParagraph().add(heading, render::Ink::Bold).endLine();
  for (const HelpRow& row : rows)
    text.add("  ").add(row.term, render::Ink::Cyan).padTo(width + 4).addWrapped(row.meaning).endLine();
}

void addHelpExamples(render::TerminalText& text, std::span<const Example> examples) {
  std::vector<HelpRow> rows;
  for (const Example& example : examples)
    rows.push_back({fmt::format("autoflowview {}", example.arguments), std::string(example.effect)});
  addHelpTable(text, "Examples:", rows);
}

HelpRow helpRowOf(const CommandSpec& command, const OptionSpec& option) {
  HelpRow row{
      fmt::format("{:2}{} {} {}", option.shortName, option.shortName.empty() ? ' ' : ',', option.name, option.value),
      std::string(option.help)};
  if (option.name == "--format")
    row.meaning =
        fmt::format("{} (default), {}", command.formats.front(), join(std::span(command.formats).subspan(1), ", "));
  return row;
}

}  // namespace

std::string programHelp(render::Terminal terminal) {
  render::TerminalText text(terminal);
  text.addWrapped(
          "Auto Flow View shows the order and the dependencies of TestNG and JUnit tests, with the results of the last "
          "run. It reads the Java source, and needs no build.")
      .endLine();
  text.startParagraph()
      .add("Usage:", render::Ink::Bold)
      .add(" autoflowview COMMAND [OPTIONS] [-- BUILD ARGS]")
      .endLine();
  std::vector<HelpRow> commands;
  for (const CommandSpec& command : commandTable())
    commands.push_back({std::string(command.name), std::string(command.summary)});
  addHelpTable(text, "Commands:", commands);
  addHelpTable(text, "Options:",
               {{"-h, --help", "Print this help, or the help of a command"}, {"    --version", "Print the version"}});
  addHelpExamples(text, std::to_array<Example>({{"show", "all tests below this folder"},
                                                {"show -s CheckoutTest --open", "one class, in the browser"},
                                                {"order testng.xml --why", "a suite's order, with reasons"},
                                                {"check", "what TestNG would refuse"},
                                                {"suites", "what runs, and what never runs"},
                                                {"diff origin/main...", "what this branch does to the flows"},
                                                {"results", "what failed, and what it blocked"},
                                                {"run CheckoutTest::pay", "pay, after its prerequisites"}}));
  text.startParagraph()
      .addWrapped(
          "The exit status is 0 on success, and 1 if check found an error. It is 2 if the command line is wrong, a "
          "path cannot be opened, or the output cannot be written. run exits with the status of the build.")
      .endLine();
  return text.take();
}

std::string commandHelp(const CommandSpec& command, render::Terminal terminal) {
  render::TerminalText text(terminal);
  text.addWrapped(fmt::format("{}.", command.summary)).endLine();
  text.startParagraph().add("Usage:", render::Ink::Bold);
  text.add(fmt::format(" autoflowview {} [OPTIONS] {}{}[-- BUILD ARGS]", command.name, command.operandUsage,
                       command.operands ? " " : ""))
      .endLine();
  for (const std::string_view remark : command.remarks) text.startParagraph().addWrapped(remark).endLine();
  text.startParagraph()
      .addWrapped("BUILD ARGS are the arguments that you would give to Maven or Gradle, such as -Pnightly or -Denv=qa.")
      .endLine();
  std::vector<HelpRow> options;
  options.reserve(command.options.size() + 1);
  for (const OptionSpec& option : command.options) options.push_back(helpRowOf(command, option));
  options.push_back({"-h, --help", "Print this help"});
  addHelpTable(text, "Options:", options);
  addHelpExamples(text, command.examples);
  return text.take();
}

}  // namespace afv::cli
