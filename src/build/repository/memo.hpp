#pragma once

#include <mutex>

#include "support/lazy_map.hpp"

namespace afv::build {

/// A value that is made when a thread first asks. Others that ask meanwhile wait.
template <class Made>
class Once {
 public:
  /// `fill` gets a new value, which never moves. It must not ask for this value.
  const Made& get(const auto& fill) const {
    std::call_once(once_, [&] { fill(made_); });
    return made_;
  }

 private:
  mutable std::once_flag once_;
  mutable Made made_{};
};

/// A value for each text, made as by Once.
template <class Made>
using Memo = LazyMap<Made, Once>;

}  // namespace afv::build
