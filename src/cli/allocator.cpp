// Linked only into optimised Linux builds, which allocate through mimalloc.

#include <mimalloc.h>

#include <new>

namespace {

/// This must run before the first allocation.
[[gnu::constructor(101)]] void setUpAllocator() {
  // Page faults are a fifth of the time of a whole scan.
  mi_option_enable(mi_option_large_os_pages);
  // A thread's first memory would come in pieces too small for large pages.
  mi_option_set(mi_option_eager_commit_delay, 0);
  // Built as C, mimalloc would abort.
  std::set_new_handler([] { throw std::bad_alloc(); });
}

}  // namespace
