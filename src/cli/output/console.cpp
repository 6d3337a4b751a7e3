// Sets the console up for UTF-8, and finds out whether it takes colour and how wide it is.
#include "cli/output/console.hpp"

#include <uv.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <filesystem>
#else
#include <sys/ioctl.h>

#include <csignal>
#endif

namespace afv::cli {
namespace {

std::string_view environmentValue(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

#ifdef _WIN32

HANDLE handleOf(Stream stream) { return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE); }

bool takesEscapes(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handleOf(stream), &mode) &&
         SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

size_t windowWidth(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen;
  if (!GetConsoleScreenBufferInfo(handleOf(stream), &screen)) return 0;
  return static_cast<size_t>(screen.srWindow.Right - screen.srWindow.Left + 1);
}

#else

bool takesEscapes(Stream stream) { return uv_guess_handle(static_cast<uv_file>(stream)) == UV_TTY; }

// libuv tells the size only of a terminal that it has reopened and made non-blocking, which a child would inherit.
size_t windowWidth(Stream stream) {
  winsize size{};
  return ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

#endif

}  // namespace

#ifdef _WIN32

ConsoleSetUp::ConsoleSetUp() : formerCodePage_(GetConsoleOutputCP()) {
  SetConsoleOutputCP(CP_UTF8);
  for (const int stream : {0, 1, 2}) _setmode(stream, _O_BINARY);
}

// The code page belongs to the console, which outlives us.
ConsoleSetUp::~ConsoleSetUp() { SetConsoleOutputCP(formerCodePage_); }

std::vector<std::string> utf8Arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) {
    const std::u8string argument = std::filesystem::path(wide[index]).u8string();
    arguments.emplace_back(argument.begin(), argument.end());
  }
  LocalFree(wide);
  return arguments;
}

#else

ConsoleSetUp::ConsoleSetUp() {
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

std::vector<std::string> utf8Arguments(int argc, char** argv) { return {argv + std::min(argc, 1), argv + argc}; }

#endif

bool isTerminal(Stream stream) { return takesEscapes(stream) && environmentValue("TERM") != "dumb"; }

render::Terminal terminalOf(Stream stream) {
  // Longer lines than this are hard to read, and narrower ones hold too little of a Java name.
  constexpr size_t fewestColumns = 40;
  constexpr size_t mostColumns = 140;
  render::Terminal terminal{.hasColour = isTerminal(stream) && environmentValue("NO_COLOR").empty()};
  if (const size_t width = windowWidth(stream)) terminal.columns = std::clamp(width, fewestColumns, mostColumns);
  return terminal;
}

}  // namespace afv::cli
