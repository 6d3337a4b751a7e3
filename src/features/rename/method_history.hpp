#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "features/project.hpp"

namespace afv::features {

/// Remembers the names that methods have had, since a new name need not look like the former one. A name counts as
/// changed when it is replaced by another at the same place in its class.
class MethodHistory {
 public:
  void note(const Project& project, const Declarations& declarations);

  /// For a method of the declarations that were last noted.
  std::span<const std::string> formerNamesOf(const Project& project, const MethodDecl& method) const;

  /// By path, the present names of the methods that have had others.
  using NamesByPath = std::multimap<std::string, std::string, std::less<>>;
  NamesByPath renamedMethods() const;

 private:
  struct Method {
    std::string name;
    bool isAnnotated = false;  ///< A rename keeps this, unlike a helper that takes the place of a test.
    std::vector<std::string> formerNames;
  };

  static std::vector<Method> follow(const std::vector<Method>& former, const std::vector<MethodDecl>& present);

  std::map<std::pair<std::string, std::string>, std::vector<Method>> byPathAndClass_;
};

}  // namespace afv::features
