#pragma once

// Freeing an analysis takes a good part of a short run, and is of no use to a program that is about to end.

#include <memory>
#include <utility>
#include <vector>

namespace afv {

/// Never frees the value. It stays reachable, so a leak checker knows that this is meant. For the main thread.
template <class Kept>
const Kept& keepUntilExit(Kept value) {
  static auto* const kept = new std::vector<const Kept*>;
  return *kept->emplace_back(new Kept(std::move(value)));
}

/// A command sets this on its own thread if it needs little more memory once its analysis is done.
inline thread_local bool endsAfterAnalysis = false;

/// Makes something that an analysis needs only on its way. It is freed as usual, unless `endsAfterAnalysis` is set.
template <class Made, class... Arguments>
std::shared_ptr<Made> makeForAnalysis(Arguments&&... arguments) {
  auto made = std::make_shared<Made>(std::forward<Arguments>(arguments)...);
  if (endsAfterAnalysis) keepUntilExit(made);
  return made;
}

}  // namespace afv
