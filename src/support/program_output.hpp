#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace afv {

struct ProgramOutput {
  std::string problem;  ///< Why it could not be started, as "no such file or directory"; empty if it ran.
  int64_t status = 0;
  std::string output;
  std::string errors;
};

/// Runs a program from the PATH to its end, without a shell. `variables` are `NAME=value`, and come on top of our own.
/// Any thread may call it.
ProgramOutput runForOutput(std::vector<std::string> words, std::string input, std::vector<std::string> variables);

}  // namespace afv
