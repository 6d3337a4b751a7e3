#pragma once

// All that differs between the consoles of Windows and of the other systems.

#include <cstdint>
#include <string>
#include <vector>

#include "render/view.hpp"

namespace afv::cli {

enum class Stream : uint8_t { Output = 1, Error = 2 };

/// While it lives, the standard streams carry UTF-8 bytes as they are, and a failed write is an error, not a signal.
class ConsoleSetUp {
 public:
  ConsoleSetUp();
  ConsoleSetUp(const ConsoleSetUp&) = delete;
  ConsoleSetUp& operator=(const ConsoleSetUp&) = delete;
#ifdef _WIN32
  ~ConsoleSetUp();

 private:
  unsigned formerCodePage_;
#endif
};

/// The arguments after the program's name.
std::vector<std::string> utf8Arguments(int argc, char** argv);

/// Whether the stream is a terminal that understands escape sequences.
bool isTerminal(Stream stream);

/// Colour only on a terminal, and never with NO_COLOR. Anything but a terminal has 80 columns.
render::Terminal terminalOf(Stream stream);

}  // namespace afv::cli
