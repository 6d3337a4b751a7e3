#pragma once

#include <string>
#include <vector>

#include "model/declarations.hpp"
#include "support/text_source.hpp"

namespace afv::render {

/// For each method, its annotations and signature without their indentation, and never any of its body. Each file is
/// read once. A method whose text cannot be had gets an empty quote.
std::vector<std::string> quoteMethods(const std::vector<const MethodDecl*>& methods, const TextSource& readSource);

}  // namespace afv::render
