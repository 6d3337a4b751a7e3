#pragma once

// Writes small class files and zips, so that the tests need no binary files.

#include <libdeflate.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace afv::test {

inline std::string littleEndian(uint64_t number, size_t size) {
  std::string bytes;
  for (size_t index = 0; index < size; ++index) bytes += static_cast<char>(number >> (8 * index));
  return bytes;
}

inline std::string bigEndian(uint64_t number, size_t size) {
  const std::string reversed = littleEndian(number, size);
  return {reversed.rbegin(), reversed.rend()};
}

using ByteList = std::vector<std::string>;

inline std::string countedList(const ByteList& items) {
  std::string bytes = bigEndian(items.size(), 2);
  for (const std::string& item : items) bytes += item;
  return bytes;
}

/// Each function that returns a text gives the bytes to put into another's arguments.
class ClassBytes {
 public:
  static constexpr uint16_t isPublic = 0x1;

  explicit ClassBytes(std::string_view name, std::string_view superclass = "java/lang/Object")
      : names_(type(name) + type(superclass)) {}

  std::string constant(char tag, const std::string& content) {
    pool_ += tag + content;
    const size_t index = poolSize_;
    poolSize_ += tag == 5 || tag == 6 ? 2 : 1;
    return bigEndian(index, 2);
  }
  std::string text(std::string_view text) { return constant(1, bigEndian(text.size(), 2).append(text)); }
  std::string type(std::string_view name) { return constant(7, text(name)); }
  std::string methodReference(std::string_view owner, std::string_view name, std::string_view descriptor) {
    return constant(10, type(owner) + constant(12, text(name) + text(descriptor)));
  }

  std::string attribute(std::string_view name, const std::string& content) {
    return text(name) + bigEndian(content.size(), 4) + content;
  }
  /// `values` are made with `named`.
  std::string annotation(const std::string& name, const ByteList& values = {}) {
    return text('L' + name + ';') + countedList(values);
  }
  std::string named(std::string_view name, const std::string& value) { return text(name) + value; }
  std::string annotations(const ByteList& list) { return attribute("RuntimeVisibleAnnotations", countedList(list)); }
  std::string code(const std::string& instructions, uint16_t line = 0) {
    const std::string lines = attribute("LineNumberTable", countedList({bigEndian(line, 4)}));
    return attribute("Code", bigEndian(instructions.size(), 8) + instructions + countedList({}) + countedList({lines}));
  }

  std::string member(uint16_t access, std::string_view name, std::string_view descriptor, const ByteList& parts = {}) {
    return bigEndian(access, 2) + text(name) + text(descriptor) + countedList(parts);
  }
  std::string stringConstant(std::string_view name, std::string_view value) {
    return member(0x19, name, "Ljava/lang/String;", {attribute("ConstantValue", constant(8, text(value)))});
  }
  std::string testngTest(std::string_view name, const ByteList& values = {}, uint16_t line = 0) {
    return member(isPublic, name, "()V",
                  {annotations({annotation("org/testng/annotations/Test", values)}), code("\xB1", line)});
  }

  std::string bytes() const {
    return "\xCA\xFE\xBA\xBE" + bigEndian(52, 4) + bigEndian(poolSize_, 2) + pool_ + bigEndian(flags, 2) + names_ +
           countedList(interfaces) + countedList(fields) + countedList(methods) + countedList(attributes);
  }

  uint16_t flags = isPublic;
  ByteList interfaces;
  ByteList fields;
  ByteList methods;
  ByteList attributes;

 private:
  std::string pool_;
  size_t poolSize_ = 1;
  std::string names_;
};

struct ZipForm {
  bool isDeflated = false;
  bool isZip64 = false;
  std::string comment;
};

/// A deflated entry is one block of at most 64 KiB that is not packed.
inline std::string zipBytes(const std::vector<std::pair<std::string, std::string>>& entries, const ZipForm& form = {}) {
  const auto small = [&](uint64_t number) { return littleEndian(form.isZip64 ? UINT32_MAX : number, 4); };
  std::string zip;
  std::string directory;
  for (const auto& [name, content] : entries) {
    std::string packed;
    if (form.isDeflated) packed = '\1' + littleEndian(content.size(), 2) + littleEndian(~content.size(), 2);
    packed += content;
    std::string extra;
    if (form.isZip64)
      extra = littleEndian(1, 2) + littleEndian(24, 2) + littleEndian(content.size(), 8) +
              littleEndian(packed.size(), 8) + littleEndian(zip.size(), 8);
    const std::string shared = littleEndian(20, 4) + littleEndian(form.isDeflated ? 8 : 0, 6) +
                               littleEndian(libdeflate_crc32(0, content.data(), content.size()), 4) +
                               small(packed.size()) + small(content.size()) + littleEndian(name.size(), 2) +
                               littleEndian(extra.size(), 2);
    directory.append("PK\1\2").append(2, '\0').append(shared).append(10, '\0').append(small(zip.size()));
    directory.append(name).append(extra);
    zip.append("PK\3\4").append(shared).append(name).append(extra).append(packed);
  }
  std::string end;
  if (form.isZip64)
    end = "PK\6\6" + littleEndian(44, 8) + std::string(28, '\0') + littleEndian(directory.size(), 8) +
          littleEndian(zip.size(), 8) + "PK\6\7" + std::string(16, '\0');
  return zip + directory + end + "PK\5\6" + std::string(8, '\0') + small(directory.size()) + small(zip.size()) +
         littleEndian(form.comment.size(), 2) + form.comment;
}

}  // namespace afv::test
