#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <cstdint>
#include <functional>
#include <type_traits>

namespace afv {

/// The standard hash of a pointer or integer is the identity, which clusters in a table sized in powers of two.
template <class Key>
struct Hash {
  size_t operator()(const Key& key) const {
    const uint64_t hash = std::hash<Key>{}(key);
    if constexpr (std::is_scalar_v<Key>) return (hash * 0x9E3779B97F4A7C15ULL) >> 32U;
    return hash;
  }
};

/// Comparing the hashes first spares a look at the text of other keys, which is seldom in the cache.
template <class Key>
inline constexpr bool storesHashes = !std::is_scalar_v<Key>;

/// Open addressing: inserting moves the entries, and their order must never reach any output.
template <class Key, class Mapped>
using HashMap = tsl::robin_map<Key, Mapped, Hash<Key>, std::equal_to<Key>, std::allocator<std::pair<Key, Mapped>>,
                               storesHashes<Key>>;

template <class Key>
using HashSet = tsl::robin_set<Key, Hash<Key>, std::equal_to<Key>, std::allocator<Key>, storesHashes<Key>>;

}  // namespace afv
