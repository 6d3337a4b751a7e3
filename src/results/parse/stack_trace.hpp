#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace afv::results {

struct StackFrame {
  std::string_view className;
  std::string_view method;  ///< For a lambda, the method that holds it.
  uint32_t line = 0;        ///< 0 if the frame has none.
};

/// The frames of the exception itself, innermost first. Those of its causes follow only `withCauses`.
std::vector<StackFrame> framesOf(std::string_view trace, bool withCauses = false);

/// What stands before the first frame: the exception's class and message.
std::string_view headOf(std::string_view trace);

/// The exception's class, if the text starts with one; else empty.
std::string_view exceptionTypeAtStartOf(std::string_view text);

/// The traces of the exceptions that this one has suppressed.
std::vector<std::string_view> suppressedIn(std::string_view trace);

/// The class and first line of the last `Caused by`; empty if there is none.
std::string_view deepestCauseOf(std::string_view trace);

}  // namespace afv::results
