// Reads a .gitignore, and decides as git does whether it ignores a path.

#include "workspace/ignore_rules.hpp"

#include <algorithm>

#include "support/glob.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::workspace {

IgnoreRules::IgnoreRules(std::string_view text, std::string_view folder, std::shared_ptr<const IgnoreRules> parent)
    : prefixLength_(folder == "." ? 0 : folder.size() + 1), parent_(std::move(parent)) {
  for (std::string_view line : splitLines(withoutByteOrderMark(text))) {
    while (line.ends_with(' ') && !line.ends_with("\\ ")) line.remove_suffix(1);
    if (line.empty() || line[0] == '#') continue;
    Rule rule{.isNegated = line[0] == '!', .isForFolders = line.ends_with('/')};
    if (rule.isNegated) line.remove_prefix(1);
    if (rule.isForFolders) line.remove_suffix(1);
    rule.isAnchored = contains(line, "/");
    if (line.starts_with('/')) line.remove_prefix(1);
    rule.pattern = line;
    rule.fixedEnd = line.substr(line.find_last_of("*?]\\/") + 1);
    rules_.push_back(std::move(rule));
  }
  // The last rule that matches decides.
  std::ranges::reverse(rules_);
}

bool IgnoreRules::ignores(std::string_view path, bool isFolder) const {
  const std::string_view name = fileNameOf(path);
  for (const IgnoreRules* file = this; file; file = file->parent_.get()) {
    for (const Rule& rule : file->rules_) {
      if (rule.isForFolders && !isFolder) continue;
      if (!rule.fixedEnd.empty() && !(name.ends_with(rule.fixedEnd.back()) && name.ends_with(rule.fixedEnd))) continue;
      if (matchesGlob(rule.pattern, rule.isAnchored ? path.substr(file->prefixLength_) : name)) return !rule.isNegated;
    }
  }
  return false;
}

}  // namespace afv::workspace
