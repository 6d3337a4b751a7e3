// Helps a user who has misspelt a diagnostic's code.
#include "diagnostics/codes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "support/nearest_name.hpp"

namespace afv {

std::string describeUnknownCode(std::string_view code) {
  std::vector<std::string_view> codes(diagnosticCodes.size());
  std::ranges::transform(diagnosticCodes, codes.begin(), &DiagnosticCode::code);
  const std::string_view nearest = nearestName(code, codes);
  return fmt::format("there is no code \"{}\"; {}", code,
                     nearest.empty() ? "the code is in brackets at the end of each finding"
                                     : fmt::format("did you mean {}?", nearest));
}

}  // namespace afv
