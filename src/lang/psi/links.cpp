// Refuses a host's declarations if their supertypes or outer classes form a cycle or too long a chain.

#include "lang/psi/links.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "support/error.hpp"
#include "support/hash_map.hpp"
#include "support/text_source.hpp"

namespace afv::psi {
namespace {

using Links = std::vector<const ClassDecl*>;

class DepthCheck {
 public:
  DepthCheck(std::string_view noun, Links (*linksOf)(const ClassDecl&)) : noun_(noun), linksOf_(linksOf) {}

  void check(const ClassDecl& type) { chainAbove(type, type, 0); }

 private:
  static constexpr size_t beingVisited = SIZE_MAX;

  /// The most links that lead up from `type`, which is itself `depth` links above `start`.
  size_t chainAbove(const ClassDecl& type, const ClassDecl& start, size_t depth) {
    const auto [known, isNew] = lengths_.emplace(&type, beingVisited);
    if (!isNew && known->second == beingVisited)
      throw UserError(fmt::format("declarations have a cycle: {} is among its own {}", type.name, noun_));
    size_t length = isNew ? 0 : known->second;
    if (depth + length > deepestNesting)
      throw UserError(fmt::format("declarations are past a limit: {} has more than {} levels of {}", start.name,
                                  deepestNesting, noun_));
    if (!isNew) return length;
    for (const ClassDecl* above : linksOf_(type))
      if (above) length = std::max(length, 1 + chainAbove(*above, start, depth + 1));
    return lengths_[&type] = length;
  }

  std::string_view noun_;
  Links (*linksOf_)(const ClassDecl&);
  HashMap<const ClassDecl*, size_t> lengths_;
};

}  // namespace

void requireSoundLinks(const Declarations& declarations) {
  DepthCheck inheritance("supertypes", [](const ClassDecl& type) {
    Links links = type.interfaces;
    links.push_back(type.superclass);
    return links;
  });
  DepthCheck nesting("outer classes", [](const ClassDecl& type) { return Links{type.outer}; });
  for (const auto& type : declarations.classes) {
    inheritance.check(*type);
    nesting.check(*type);
  }
}

}  // namespace afv::psi
