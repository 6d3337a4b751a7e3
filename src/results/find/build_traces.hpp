#pragma once

// What tells that a module was built or changed after its reports. A build that dies, or does not compile, leaves the
// reports of the build before it as they were.

#include <cstdint>
#include <string>

#include "model/module.hpp"
#include "results/find/glob_search.hpp"

namespace afv::results {

struct BuildTraces {
  int64_t compiledMs = 0;    ///< When Maven last came to compile it, which it notes even if nothing has changed.
  bool isPackaged = false;   ///< That build went on past the tests, so it left them out on purpose or they passed.
  bool isBuiltHere = false;  ///< It has compiled classes, so the times of its files are not those of a fresh checkout.
  int64_t checkedOutMs = 0;  ///< If it is not built here: when its sources came. Reports from CI can be older.
  FoundFile lastChange;      ///< Its build file or, where only that can tell of a compile error, a source.

  /// Files that are this close may have been written in any order, as by a checkout or a copy.
  int64_t slackMs() const { return isBuiltHere ? 1000 : 5000; }
};

BuildTraces tracesOf(const std::string& root, const Module& module);

}  // namespace afv::results
