#pragma once

// The protocol's framing: headers, an empty line, and `Content-Length` bytes.

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace afv::server {

inline constexpr size_t largestMessage = size_t{256} << 20U;

struct MessageFrame {
  std::string body;
  std::string problem;  ///< Why there is no body.
};

/// Nothing at the end of the input. After a damaged frame it picks up at the next `Content-Length`.
std::optional<MessageFrame> readFrame(std::istream& input);

void writeFrame(std::ostream& output, std::string_view body);

}  // namespace afv::server
