#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

namespace afv::build {

/// Values that are each made once, when a thread first asks. Others that ask for the same key meanwhile wait.
template <class Made>
class Memo {
 public:
  /// `fill` gets a new value, which never moves. It must not ask for its own key.
  const Made& get(const std::string& key, const auto& fill) const {
    Entry& entry = entryOf(key);
    std::call_once(entry.once, [&] { fill(entry.made); });
    return entry.made;
  }

 private:
  struct Entry {
    std::once_flag once;
    Made made{};
  };

  Entry& entryOf(const std::string& key) const {
    const std::scoped_lock lock(mutex_);
    return entries_[key];
  }

  mutable std::mutex mutex_;
  mutable std::unordered_map<std::string, Entry> entries_;
};

}  // namespace afv::build
