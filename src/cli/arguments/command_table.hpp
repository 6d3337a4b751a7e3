#pragma once

// The commands and their options, as data: parsing and `--help` both read it.

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cli/arguments/options.hpp"

namespace afv::cli {

struct OptionSpec {
  std::string_view name;   ///< As `--output`.
  std::string_view value;  ///< What stands for its value in the help; empty for a flag.
  std::variant<bool CommandOptions::*, std::string CommandOptions::*, std::vector<std::string> CommandOptions::*> field;
  std::string_view help;
  std::string_view shortName;
};

struct Example {
  std::string_view arguments;
  std::string_view effect;
};

struct CommandSpec {
  std::string_view name;
  int (*run)(const CommandOptions&);
  std::string_view summary;
  std::string_view operandUsage;
  std::vector<std::string> CommandOptions::* operands = nullptr;
  std::vector<std::string_view> formats;  ///< The first is the default.
  std::vector<OptionSpec> options;
  std::vector<std::string_view> remarks;
  std::vector<Example> examples;
};

std::span<const CommandSpec> commandTable();

}  // namespace afv::cli
