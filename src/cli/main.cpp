// The program: reads the arguments, runs the command, and turns an exception into a message and an exit status.
#include <fmt/core.h>

#include <exception>
#include <new>

#include "cli/arguments/arguments.hpp"
#include "cli/output/console.hpp"
#include "cli/output/output.hpp"
#include "support/error.hpp"

int main(int argc, char** argv) {
  using namespace afv::cli;
  constexpr int cannotServe = 2;
  const ConsoleSetUp console;
  try {
    const ParsedArguments parsed = parseArguments(utf8Arguments(argc, argv));
    if (parsed.command) return parsed.command(parsed.options);
    writeResult({}, parsed.answer);
    return 0;
  } catch (const afv::UserError& error) {
    printMessage(error.what());
  } catch (const std::bad_alloc&) {
    printMessage("out of memory");
  } catch (const std::exception& error) {
    printMessage(fmt::format("internal error: {}", error.what()));
  }
  return cannotServe;
}
