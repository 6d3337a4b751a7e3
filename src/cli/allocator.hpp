#pragma once

namespace afv::cli {

/// Makes the allocator give freed memory back at once, for a program that runs all day. Null with the system's own.
inline void (*preferLittleMemory)() = nullptr;

}  // namespace afv::cli
