#pragma once

#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "analysis/focus.hpp"

namespace afv::analysis {

/// Errors by their place and code, to tell whether two runs fail for the same thing.
class ErrorSet {
 public:
  void add(std::span<const Diagnostic> diagnostics);
  void add(const ErrorSet& other) { errors_.insert(other.errors_.begin(), other.errors_.end()); }
  bool contains(const Diagnostic& diagnostic) const;

 private:
  std::set<std::tuple<Span, std::string, std::string>, std::less<>> errors_;
};

/// Leaves out the problems of reading that `@SuppressWarnings` turns off, now that the files' classes are known.
std::vector<Diagnostic> withoutSuppressed(std::span<const Diagnostic> problems, const Declarations& declarations);

/// Says what was looked for in the paths.
Diagnostic noTestsFound(std::span<const std::string> paths, std::span<const std::string> javaFiles, const Focus& focus,
                        const Declarations& declarations);

}  // namespace afv::analysis
