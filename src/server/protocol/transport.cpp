// Cuts the input into messages by their Content-Length, and puts that header before each one that is sent.
#include "server/protocol/transport.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <istream>
#include <ostream>

#include "support/text.hpp"

namespace afv::server {
namespace {

/// Only the end of a long line is kept: that is where a header follows the rest of a damaged message.
bool readLowerCaseLine(std::istream& input, std::string& line) {
  constexpr size_t kept = 256;
  line.clear();
  for (char letter = 0; input.get(letter);) {
    if (letter == '\n') return true;
    if (line.size() == 2 * kept) line.erase(0, kept);
    line += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return false;
}

std::optional<MessageFrame> readBody(std::istream& input, const std::string& statedLength) {
  size_t length = 0;
  const char* const end = statedLength.data() + statedLength.size();
  if (const auto parsed = std::from_chars(statedLength.data(), end, length);
      parsed.ec != std::errc() || parsed.ptr != end)
    return MessageFrame{.problem = "Content-Length is not a number of bytes"};
  if (length > largestMessage)
    return MessageFrame{.problem =
                            fmt::format("the message is larger than the limit of {} MiB", largestMessage >> 20U)};
  // Memory is taken as the bytes arrive, not on the header's word.
  constexpr size_t step = size_t{1} << 20U;
  MessageFrame frame;
  while (frame.body.size() < length) {
    const size_t start = frame.body.size();
    frame.body.resize(std::min(length, start + step));
    if (!input.read(&frame.body[start], static_cast<std::streamsize>(frame.body.size() - start))) return {};
  }
  return frame;
}

}  // namespace

std::optional<MessageFrame> readFrame(std::istream& input) {
  constexpr std::string_view header = "content-length:";
  std::optional<std::string> length;
  bool isUtf8 = true;
  for (std::string line; readLowerCaseLine(input, line);) {
    if (line.starts_with("content-type:") && contains(line, "charset")) {
      isUtf8 = contains(line, "utf-8") || contains(line, "utf8");
    } else if (const size_t at = line.rfind(header); at != std::string::npos) {
      length = trim(std::string_view(line).substr(at + header.size()));
    } else if (length && trim(line).empty()) {
      std::optional<MessageFrame> frame = readBody(input, *length);
      return frame && !isUtf8 ? MessageFrame{.problem = "the charset of a message must be utf-8"} : frame;
    }
  }
  return {};
}

void writeFrame(std::ostream& output, std::string_view body) {
  output << fmt::format("Content-Length: {}\r\n\r\n", body.size()) << body << std::flush;
}

}  // namespace afv::server
