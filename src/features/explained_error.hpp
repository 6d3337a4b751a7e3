#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/diagnostic.hpp"
#include "support/error.hpp"

namespace afv::features {

/// A refusal with the findings that may be its cause, such as a syntax error in the file of a test that was not found.
struct ExplainedError : UserError {
  ExplainedError(const std::string& message, std::vector<Diagnostic> findings)
      : UserError(message), causes(std::move(findings)) {}

  std::vector<Diagnostic> causes;
};

}  // namespace afv::features
