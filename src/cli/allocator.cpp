// Linked only into optimised Linux builds, which allocate through mimalloc.

#include <mimalloc.h>

namespace {

/// Page faults are a fifth of the time of a whole scan. This must run before the first allocation.
[[gnu::constructor(101)]] void useHugePages() {
  mi_option_enable(mi_option_large_os_pages);
  // A thread's first memory would come in pieces too small for them.
  mi_option_set(mi_option_eager_commit_delay, 0);
}

}  // namespace
