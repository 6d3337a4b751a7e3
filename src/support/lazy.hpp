#pragma once

#include <atomic>
#include <memory>

namespace afv {

/// A value that is made when it is first needed. No thread waits: if two make it at once, both get the same one.
template <class Made>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { const std::unique_ptr<const Made> owner(made_.load()); }

  /// Null if it has not been made yet.
  const Made* find() const { return made_.load(); }

  /// `fill` gets a new value, which never moves.
  const Made& get(const auto& fill) const {
    const Made* known = made_.load();
    if (known) return *known;
    auto made = std::make_unique<Made>();
    fill(*made);
    return made_.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
  }

 private:
  mutable std::atomic<const Made*> made_ = nullptr;
};

}  // namespace afv
