#include <fmt/core.h>

#include <exception>
#include <new>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/output.hpp"
#include "support/error.hpp"

int main(int argc, char** argv) {
  using namespace afv::cli;
  constexpr int cannotServe = 2;
  const ConsoleSetUp console;
  try {
    const Invocation invocation = parseArguments(utf8Arguments(argc, argv));
    if (invocation.command) return invocation.command(invocation.options);
    writeResult({}, invocation.answer);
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
