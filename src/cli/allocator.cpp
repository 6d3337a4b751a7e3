// Linked only into optimised Linux builds, which allocate through mimalloc.

#include "cli/allocator.hpp"

#include <mimalloc.h>
#include <sys/prctl.h>

#include <cstddef>
#include <new>

namespace {

void giveMemoryBack() {
  // mimalloc never gives a huge page back, and the system may use them without being asked.
  mi_option_disable(mi_option_large_os_pages);
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
#if MI_MALLOC_VERSION >= 212
  mi_option_set(mi_option_purge_delay, 0);
#else
  mi_option_set(mi_option_decommit_delay, 0);
#endif
}

/// Without huge pages, page faults are a fifth of the time of a whole scan. This must run before the first allocation.
[[gnu::constructor(101)]] void setUpAllocator() {
  mi_option_enable(mi_option_large_os_pages);
  // A thread's first memory would come in pieces too small for them.
  mi_option_set(mi_option_eager_commit_delay, 0);
  afv::cli::preferLittleMemory = giveMemoryBack;
}

}  // namespace

// NOLINTBEGIN(misc-new-delete-overloads,cert-dcl54-cpp): mimalloc has the others. Its `new` would abort, being C.
void* operator new(size_t size) {
  if (void* block = mi_malloc(size)) return block;
  throw std::bad_alloc();
}

void* operator new[](size_t size) { return operator new(size); }
// NOLINTEND(misc-new-delete-overloads,cert-dcl54-cpp)
