// Reads a host's declarations from a file, for the command line.

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "lang/psi/declarations.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"

namespace afv::psi {

Declarations loadDeclarations(const std::string& path) {
  constexpr size_t largestFile = size_t{256} << 20U;
  const FileText file = readFile(toNativePath(path), largestFile);
  if (!file.ok()) throw UserError(fmt::format("cannot read the declarations in \"{}\": {}", path, file.problem));
  const nlohmann::json document = nlohmann::json::parse(file.text, nullptr, false);
  if (document.is_discarded()) throw UserError(fmt::format("the declarations in \"{}\" are not valid JSON", path));
  return readDeclarations(document);
}

}  // namespace afv::psi
