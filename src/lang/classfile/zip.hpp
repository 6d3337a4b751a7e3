#pragma once

// The zip format. Each function throws ReadError for a damaged file.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "lang/classfile/binary_file.hpp"
#include "lang/classfile/byte_reader.hpp"

namespace afv::classfile {

/// The limit for a class file, and for any other entry of a jar once it is inflated.
inline constexpr size_t largestEntry = size_t{16} << 20U;

/// Where the list of a zip's entries lies in the file.
struct ZipDirectory {
  uint64_t offset = 0;
  size_t size = 0;
  uint64_t prefixSize = 0;  ///< Of what stands before the zip, such as a launch script.
};

ZipDirectory findZipDirectory(const BinaryFile& file, uint64_t fileSize);

/// One entry's part of the directory.
struct ZipRecord {
  std::string_view name;
  std::string_view bytes;
};

ZipRecord takeZipRecord(ByteReader& directory);

/// The content of an entry. `record` must not lie in the buffer of `BinaryFile::read`.
std::string readZipEntry(const BinaryFile& file, const ZipDirectory& directory, const ZipRecord& record);

}  // namespace afv::classfile
