// Linked only into optimised Linux builds, which allocate through mimalloc.

#include <mimalloc.h>

#include <cstddef>
#include <new>

namespace {

/// Page faults are a fifth of the time of a whole scan. This must run before the first allocation.
[[gnu::constructor(101)]] void useHugePages() {
  mi_option_enable(mi_option_large_os_pages);
  // A thread's first memory would come in pieces too small for them.
  mi_option_set(mi_option_eager_commit_delay, 0);
}

}  // namespace

// NOLINTBEGIN(misc-new-delete-overloads,cert-dcl54-cpp): mimalloc has the others. Its `new` would abort, being C.
void* operator new(size_t size) {
  if (void* block = mi_malloc(size)) return block;
  throw std::bad_alloc();
}

void* operator new[](size_t size) { return operator new(size); }
// NOLINTEND(misc-new-delete-overloads,cert-dcl54-cpp)
