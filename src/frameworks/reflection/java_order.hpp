#pragma once

// The orders that Java's strings and hash tables give, which leak into TestNG's.

#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

#include "model/declarations.hpp"
#include "support/java_hash.hpp"

namespace afv::reflection {

/// As `String.compareTo`, which goes by UTF-16 code units. `end` is the letter that follows both texts, if any.
std::strong_ordering compareAsJava(std::string_view a, std::string_view b, char end = '\0');

/// The hash of the key that TestNG files a test under; nothing if the type of a parameter is not known well enough.
std::optional<uint32_t> discoveryHash(const MethodDecl& method);

/// The number of buckets of a `HashMap` that has grown to hold this many entries.
uint32_t bucketCount(size_t entries);

constexpr uint32_t bucketOf(uint32_t hash, uint32_t buckets) { return (hash ^ (hash >> 16U)) & (buckets - 1); }

}  // namespace afv::reflection
