#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "features/editor/file_checks.hpp"
#include "features/project.hpp"
#include "model/span.hpp"

namespace afv::features {

enum class LensAction : uint8_t { ShowFlow, RunWithPrerequisites };

/// A link above a line. It is about a method, a class or, if both are empty, the whole file.
struct CodeLens {
  LensAction action = LensAction::ShowFlow;
  Span span;
  std::string module;
  std::string className;
  std::string method;
};

/// The links of a Java file or a suite file, given by its absolute path.
std::vector<CodeLens> getCodeLenses(Project& project, const std::string& path,
                                    const NearestSubclasses& subclasses = {});

}  // namespace afv::features
