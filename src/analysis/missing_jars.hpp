#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "analysis/focus.hpp"
#include "analysis/open_names.hpp"
#include "model/class_path.hpp"
#include "model/diagnostic.hpp"

namespace afv::analysis {

/// Collects why names stay unknown, so that each cause is told once for all modules.
class MissingJars {
 public:
  explicit MissingJars(const Focus& focus) : focus_(focus) {}

  /// `name` was not found in `libraries`, of which `damage` tells what cannot be read. All must outlive this object.
  void add(const OpenName& name, const ClassPath& libraries, const std::set<std::string>& damage);
  std::vector<Diagnostic> diagnostics() const;

 private:
  struct Cause {
    const OpenName* name = nullptr;  ///< One that it may hide.
    const ClassPath* libraries = nullptr;
    std::set<std::string> artifacts;
  };

  Cause& note(Cause& cause, const OpenName& name, const ClassPath& libraries) const;

  const Focus& focus_;
  std::map<const ClassPath*, bool> hasNameInFocus_;
  std::map<std::string, Cause> gaps_;
  std::map<std::vector<std::string>, Cause> downloads_;  ///< By the command that fetches them.
  std::map<std::string, Cause> damage_;
};

}  // namespace afv::analysis
