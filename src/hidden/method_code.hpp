#pragma once

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <functional>
#include <mutex>
#include <span>
#include <string_view>
#include <vector>

#include "lang/java/accesses/field_accesses.hpp"
#include "lang/resolve/syntax.hpp"
#include "support/hash_map.hpp"

namespace afv::hidden {

/// A name that is looked up in many tables, and hashed once.
struct Word {
  explicit Word(std::string_view name) : text(name), hash(Hash<std::string_view>()(name)) {}

  std::string_view text;
  size_t hash;
};

/// The tokens of one method, which all fields and all subclasses share. Any thread may use it.
class MethodCode {
 public:
  explicit MethodCode(java::BodyTokens tokens);

  /// Its calls of the methods with these names, and those uses of the field's name for which `meansField` holds.
  std::span<const java::Access> accessesTo(const resolve::FieldSyntax& field, const HashSet<std::string_view>& methods,
                                           const std::function<bool(const java::Access&)>& meansField) const;

 private:
  struct Answer {
    const resolve::FieldSyntax* field;
    std::vector<uint32_t> calls;  ///< The places in `calls_` of those that were asked for.
    std::vector<java::Access> accesses;
  };

  java::BodyTokens tokens_;
  std::vector<Word> calls_;
  mutable std::mutex mutex_;
  mutable std::forward_list<Answer> answers_;
};

}  // namespace afv::hidden
