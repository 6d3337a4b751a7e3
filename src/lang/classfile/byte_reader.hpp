#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace afv::classfile {

/// A jar or class file cannot be read. The message is a phrase, as "it is cut off".
class ReadError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Takes bytes from the front of a text, and throws ReadError at its end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view rest() const { return rest_; }

  std::string_view take(uint64_t count) {
    if (count > rest_.size()) throw ReadError("it is cut off");
    const std::string_view taken(rest_.data(), count);
    rest_.remove_prefix(count);
    return taken;
  }

  // The numbers of a class file, whose highest byte comes first.
  uint8_t u1() { return static_cast<uint8_t>(take(1)[0]); }
  uint16_t u2() { return static_cast<uint16_t>(bigEndian(2)); }
  uint32_t u4() { return static_cast<uint32_t>(bigEndian(4)); }
  uint64_t u8() { return bigEndian(8); }

 private:
  uint64_t bigEndian(size_t size) {
    uint64_t number = 0;
    for (const char byte : take(size)) number = number << 8U | static_cast<uint8_t>(byte);
    return number;
  }

  std::string_view rest_;
};

}  // namespace afv::classfile
