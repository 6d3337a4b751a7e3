#pragma once

#include <deque>
#include <mutex>
#include <string>
#include <string_view>

#include "support/hash_map.hpp"
#include "support/lazy.hpp"

namespace afv::resolve {

/// A Lazy value for each text. Any thread may use it, and no lock is held while a value is made.
template <class Made>
class LazyMap {
 public:
  const Made& get(std::string_view key, const auto& fill) const { return slotOf(key).get(fill); }

 private:
  struct Entry {
    std::string key;
    Lazy<Made> value;
  };

  const Lazy<Made>& slotOf(std::string_view key) const {
    const std::scoped_lock lock(mutex_);
    if (const auto found = index_.find(key); found != index_.end()) return found->second->value;
    Entry& entry = entries_.emplace_back();
    entry.key = key;
    index_.emplace(entry.key, &entry);
    return entry.value;
  }

  mutable std::mutex mutex_;
  mutable std::deque<Entry> entries_;
  mutable HashMap<std::string_view, const Entry*> index_;
};

}  // namespace afv::resolve
