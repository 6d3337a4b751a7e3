// The two states of a project that are compared.

#pragma once

#include <string>
#include <vector>

#include "model/analysis.hpp"
#include "support/text_source.hpp"

namespace afv::changes {

/// One thing as it was, and as it is.
template <class Thing>
struct Sides {
  Thing before{};
  Thing after{};

  bool operator==(const Sides&) const = default;
};

struct State {
  const Analysis* analysis = nullptr;  ///< With Analysis::scopesOfRuns.
  TextSource read;
  std::vector<std::string>
      unreadFiles;  ///< Those that could not be read in full, so that tests may be missing. Sorted.
};

}  // namespace afv::changes
