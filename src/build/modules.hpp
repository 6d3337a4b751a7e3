#pragma once

#include <span>
#include <vector>

#include "model/analysis.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// Fills in what each module's build plainly states, given its `path`, `tool` and `buildFile`. Parents, settings and
/// catalogs within the root are read once for all modules. A build file that cannot be understood states nothing.
void describeModules(std::span<Module> modules, const TextSource& read);

}  // namespace afv::build
