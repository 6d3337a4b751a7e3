// Reads the frames and causes of a Java stack trace.

#include "results/parse/stack_trace.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "support/text.hpp"

namespace afv::results {
namespace {

/// Reads a line such as `at app//shop.PayTest.lambda$pay$0(PayTest.java:12)`.
std::optional<StackFrame> frameIn(std::string_view line) {
  line = trim(line);
  const size_t open = line.find('(');
  if (!line.starts_with("at ") || open == std::string_view::npos) return std::nullopt;
  std::string_view name = line.substr(3, open - 3);
  name.remove_prefix(name.rfind('/') + 1);
  const size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || contains(name.substr(0, dot), " ")) return std::nullopt;
  StackFrame frame{name.substr(0, dot), name.substr(dot + 1)};
  if (constexpr std::string_view lambda = "lambda$"; frame.method.starts_with(lambda))
    frame.method = frame.method.substr(lambda.size(), frame.method.rfind('$') - lambda.size());
  if (const size_t colon = line.find(':', open); colon != std::string_view::npos)
    std::from_chars(line.data() + colon + 1, line.data() + line.size(), frame.line);
  return frame;
}

std::string_view takeTraceLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace

std::vector<StackFrame> framesOf(std::string_view trace, bool withCauses) {
  std::vector<StackFrame> frames;
  while (!trace.empty()) {
    if (const std::optional<StackFrame> frame = frameIn(takeTraceLine(trace)))
      frames.push_back(*frame);
    else if (!frames.empty() && !withCauses)
      break;
  }
  return frames;
}

std::string_view headOf(std::string_view trace) {
  for (std::string_view rest = trace; !rest.empty();) {
    const size_t start = trace.size() - rest.size();
    if (frameIn(takeTraceLine(rest))) return trim(trace.substr(0, start));
  }
  return trim(trace);
}

std::string_view exceptionTypeAtStartOf(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(": \r\n"));
  const bool endsLikeOne = word.ends_with("Exception") || word.ends_with("Error") || word.ends_with("Throwable");
  return contains(word, ".") && endsLikeOne ? word : std::string_view();
}

std::vector<std::string_view> suppressedIn(std::string_view trace) {
  constexpr std::string_view label = "\n\tSuppressed: ";
  std::vector<std::string_view> traces;
  for (size_t start = trace.find(label); start != std::string_view::npos;) {
    start += label.size();
    const size_t end = trace.find(label, start);
    traces.push_back(trace.substr(start, end - start));
    start = end;
  }
  return traces;
}

std::string_view deepestCauseOf(std::string_view trace) {
  constexpr std::string_view label = "\nCaused by: ";
  const size_t start = trace.rfind(label);
  if (start == std::string_view::npos) return {};
  trace.remove_prefix(start + label.size());
  return trim(takeTraceLine(trace));
}

}  // namespace afv::results
