// Parses a command line by the table of commands, and says what is wrong with one that does not fit.
#include "cli/arguments/arguments.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <filesystem>
#include <type_traits>

#include "cli/arguments/command_table.hpp"
#include "cli/arguments/help.hpp"
#include "cli/output/console.hpp"
#include "cli/output/output_file.hpp"
#include "support/error.hpp"
#include "support/nearest_name.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "version.hpp"

namespace afv::cli {
namespace {

struct FormatExtension {
  std::string_view extension;
  std::string_view format;
};

/// No command writes the last three, but text in a file of that name would help nobody.
constexpr auto formatExtensions = std::to_array<FormatExtension>({{".json", "json"},
                                                                  {".html", "html"},
                                                                  {".htm", "html"},
                                                                  {".svg", "svg"},
                                                                  {".mmd", "mermaid"},
                                                                  {".mermaid", "mermaid"},
                                                                  {".dot", "dot"},
                                                                  {".gv", "dot"},
                                                                  {".xml", "testng-xml"},
                                                                  {".sarif", "sarif"},
                                                                  {".md", "markdown"},
                                                                  {".png", "png"},
                                                                  {".jpg", "jpeg"},
                                                                  {".pdf", "pdf"}});

std::string impliedFormat(const CommandSpec& command, const CommandOptions& options) {
  const std::string name = lowerCaseFileName(options.output);
  if (name.ends_with(".sarif.json")) return "sarif";
  for (const FormatExtension& known : formatExtensions)
    if (name.ends_with(known.extension)) return std::string(known.format);
  return options.opens ? "html" : std::string(command.formats.front());
}

void settleFormat(const CommandSpec& command, CommandOptions& options) {
  if (command.formats.empty()) return;
  const bool isGiven = !options.format.empty();
  if (!isGiven) options.format = impliedFormat(command, options);
  if (std::ranges::find(command.formats, options.format) == command.formats.end())
    throw UserError(fmt::format("{} has no format \"{}\"{}; --format takes {}", command.name, options.format,
                                isGiven ? "" : fmt::format(", which {} implies", options.output),
                                join(command.formats, ", ")));
  if (options.opens && options.format != "html" && options.format != "svg")
    throw UserError(fmt::format("--open needs the format html or svg, not {}", options.format));
}

std::string suggestionAmong(std::string_view typed, std::span<const std::string_view> known,
                            std::string_view otherwise) {
  const std::string_view nearest = nearestName(typed, known);
  return nearest.empty() ? std::string(otherwise) : fmt::format("did you mean {}?", nearest);
}

const CommandSpec& findCommand(std::string_view name) {
  std::vector<std::string_view> names;
  for (const CommandSpec& command : commandTable()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  throw UserError(fmt::format("\"{}\" is not a command; {}", name,
                              suggestionAmong(name, names, "start with one of " + join(names, ", "))));
}

[[noreturn]] void refuseArgument(const CommandSpec& command, std::string_view argument) {
  std::vector<std::string_view> names;
  names.reserve(command.options.size());
  for (const OptionSpec& option : command.options) names.push_back(option.name);
  const std::string_view name = argument.substr(0, argument.find('='));
  throw UserError(fmt::format("{} does not take {}; {}", command.name, name,
                              suggestionAmong(name, names, fmt::format("see autoflowview {} --help", command.name))));
}

template <class Field>
void bindOption(CLI::App& parser, const OptionSpec& option, Field& field) {
  const std::string names = fmt::format("{}{}{}", option.shortName, option.shortName.empty() ? "" : ",", option.name);
  if constexpr (std::is_same_v<Field, bool>) {
    parser.add_flag(names, field);
  } else {
    // One value each time, so that a path can follow.
    CLI::Option* added = parser.add_option(names, field)->allow_extra_args(false);
    if (option.name == "--disable") added->delimiter(',');
  }
}

/// CLI11 words the two usual slips in its own terms, after the option's name.
std::string describeMisuse(const CLI::App& parser, const CLI::ParseError& error) {
  const std::string_view message = error.what();
  if (!dynamic_cast<const CLI::ArgumentMismatch*>(&error)) return std::string(message);
  const std::string name(message.substr(0, message.find(':')));
  const CLI::Option* option = parser.get_option_no_throw(name);
  const bool isRepeated = option && option->get_expected_max() == 1 && option->count() > 1;
  return fmt::format("{} {}", name, isRepeated ? "takes one value, and can be given only once" : "needs a value");
}

/// Many programs take paths after `--`. Here one would go unnoticed, and the answer be for the current folder.
void refusePathForBuild(std::span<const std::string> buildArguments) {
  std::error_code ignored;
  if (!buildArguments.empty() && std::filesystem::exists(toNativePath(buildArguments.front()), ignored))
    throw UserError(fmt::format("what follows -- is for Maven or Gradle; put the path before it, as \"{}{}\"",
                                buildArguments.front().starts_with('-') ? "./" : "", buildArguments.front()));
}

/// Turns `--history a b` into `--history a --history b`. CLI11 would read a value in square brackets as a list.
std::vector<std::string> withOneFolderEach(std::vector<std::string> arguments) {
  std::vector<std::string> repeated;
  bool isInList = false;
  for (std::string& argument : arguments) {
    if (argument.starts_with('-'))
      isInList = argument == "--history" || argument.starts_with("--history=");
    else if (isInList && repeated.back() != "--history")
      repeated.emplace_back("--history");
    repeated.push_back(std::move(argument));
  }
  return repeated;
}

ParsedArguments parseCommand(const CommandSpec& command, std::vector<std::string> arguments) {
  ParsedArguments parsed{.command = command.run};
  CommandOptions& options = parsed.options;
  const auto dashes = std::ranges::find(arguments, "--");
  options.buildArguments.assign(dashes == arguments.end() ? dashes : dashes + 1, arguments.end());
  if (command.operands == &CommandOptions::paths) refusePathForBuild(options.buildArguments);
  arguments.erase(dashes, arguments.end());
  arguments = withOneFolderEach(std::move(arguments));

  CLI::App parser;
  parser.allow_windows_style_options(false)->allow_extras();
  for (const OptionSpec& option : command.options)
    std::visit([&](auto field) { bindOption(parser, option, options.*field); }, option.field);
  try {
    std::ranges::reverse(arguments);
    parser.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return {.answer = commandHelp(command, terminalOf(Stream::Output))};
  } catch (const CLI::ParseError& error) {
    throw UserError(fmt::format("{}; see autoflowview {} --help", describeMisuse(parser, error), command.name));
  }
  // Operands are taken from what is left, since CLI11 would read one in square brackets as a list.
  for (const std::string& operand : parser.remaining()) {
    if (!command.operands || operand.starts_with('-')) refuseArgument(command, operand);
    (options.*command.operands).push_back(operand);
  }
  // As from a variable that a CI job has not set.
  for (const std::string name : {"--since", "--changed", "--old-testng", "--new-testng"})
    if (const CLI::Option* option = parser.get_option_no_throw(name);
        option && option->count() > 0 && option->results().front().empty())
      throw UserError(name + " needs a value");
  if (options.output == "-") options.output.clear();
  settleFormat(command, options);
  return parsed;
}

}  // namespace

ParsedArguments parseArguments(std::vector<std::string> arguments) {
  const std::string first = arguments.empty() ? "--help" : arguments.front();
  if (first == "--version") return {.answer = fmt::format("autoflowview {}\n", programVersion)};
  if (first == "--help" || first == "-h" || first == "help") {
    const render::Terminal terminal = terminalOf(Stream::Output);
    return {.answer = arguments.size() > 1 ? commandHelp(findCommand(arguments[1]), terminal) : programHelp(terminal)};
  }
  arguments.erase(arguments.begin());
  return parseCommand(findCommand(first), std::move(arguments));
}

}  // namespace afv::cli
