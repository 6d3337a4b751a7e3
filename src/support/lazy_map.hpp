#pragma once

#include <array>
#include <cstddef>
#include <forward_list>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "support/hash_map.hpp"
#include "support/lazy.hpp"

namespace afv {

/// A Lazy value for each text. Any thread may use it, and no lock is held while a value is made.
template <class Made, template <class> class Slot = Lazy>
class LazyMap {
 public:
  const Made& get(std::string_view key, const auto& fill) const { return slotOf(key).get(fill); }

 private:
  struct Entry {
    std::string key;
    Slot<Made> value;
  };
  /// The keys are spread over several parts, so that threads seldom wait for the same lock.
  struct Part {
    std::mutex mutex;
    std::forward_list<Entry> entries;
    HashMap<std::string_view, const Entry*> index;
  };

  const Slot<Made>& slotOf(std::string_view key) const {
    const size_t hash = Hash<std::string_view>()(key);
    // The index goes by the low bits.
    Part& part = parts_[(hash >> 24U) % parts_.size()];
    const std::scoped_lock lock(part.mutex);
    if (const auto found = part.index.find(key, hash); found != part.index.end()) return found->second->value;
    Entry& entry = part.entries.emplace_front();
    entry.key = key;
    part.index.emplace(entry.key, &entry);
    return entry.value;
  }

  mutable std::array<Part, 16> parts_;
};

}  // namespace afv
