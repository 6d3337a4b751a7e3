#pragma once

#include <string>

#include "cli/arguments/command_table.hpp"
#include "render/view.hpp"

namespace afv::cli {

std::string programHelp(render::Terminal terminal);
std::string commandHelp(const CommandSpec& command, render::Terminal terminal);

}  // namespace afv::cli
