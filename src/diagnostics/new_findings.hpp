#pragma once

#include <span>
#include <vector>

#include "model/diagnostic.hpp"
#include "support/text_source.hpp"

namespace afv {

/// The findings of one state of a project, and the texts that they point into.
struct FindingsInState {
  std::span<const Diagnostic> diagnostics;
  TextSource read;
};

/// Those of `now` that `before` did not have, or had with less weight. Each earlier finding excuses one, however lines
/// and files have moved.
std::vector<Diagnostic> newFindings(const FindingsInState& before, const FindingsInState& now);

}  // namespace afv
