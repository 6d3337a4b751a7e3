#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace afv::workspace {

/// The rules of one `.gitignore`, on top of those of the folders above. It is our own because the only library that
/// reads these files, libgit2, needs a repository and is under the GPL.
class IgnoreRules {
 public:
  IgnoreRules(std::string_view text, std::string_view folder, std::shared_ptr<const IgnoreRules> parent);

  bool ignores(std::string_view path, bool isFolder) const;

 private:
  struct Rule {
    std::string pattern;
    std::string fixedEnd;  ///< Every match ends with this, which rules out most paths at once.
    bool isNegated = false;
    bool isAnchored = false;
    bool isForFolders = false;
  };

  std::vector<Rule> rules_;
  size_t prefixLength_;
  std::shared_ptr<const IgnoreRules> parent_;
};

}  // namespace afv::workspace
