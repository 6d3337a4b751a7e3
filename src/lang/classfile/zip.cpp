// Finds the directory at the end of a zip file, and inflates single entries. The numbers are the places of fields in
// the format's records.

#include "lang/classfile/zip.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <memory>
#include <new>
#include <optional>

#include "support/files.hpp"

namespace afv::classfile {
namespace {

constexpr size_t endRecordSize = 22;
constexpr size_t zip64RecordsSize = 56 + 20;
constexpr size_t directoryRecordSize = 46;
constexpr size_t entryHeaderSize = 30;
constexpr size_t largestDirectory = size_t{256} << 20U;

/// A number whose lowest byte comes first. The caller has checked that the record is long enough.
template <size_t Size>
uint64_t numberAt(std::string_view record, size_t offset) {
  const uint64_t low = static_cast<uint8_t>(record[offset]);
  if constexpr (Size == 1) {
    return low;
  } else {
    return low | numberAt<Size - 1>(record, offset + 1) << 8U;
  }
}

/// `tail` is the end of the file, from `tailOffset` on. Nothing if what stands `at` is no end record after all.
std::optional<ZipDirectory> readEndRecord(std::string_view tail, uint64_t tailOffset, size_t at) {
  if (at + endRecordSize + numberAt<2>(tail, at + 20) > tail.size()) return {};
  uint64_t size = numberAt<4>(tail, at + 12);
  uint64_t statedOffset = numberAt<4>(tail, at + 16);
  if (at < zip64RecordsSize && tailOffset > 0) return {};
  if (at >= zip64RecordsSize && tail.substr(at - 20).starts_with("PK\6\7") &&
      tail.substr(at - zip64RecordsSize).starts_with("PK\6\6")) {
    at -= zip64RecordsSize;
    size = numberAt<8>(tail, at + 40);
    statedOffset = numberAt<8>(tail, at + 48);
  }
  const uint64_t end = tailOffset + at;
  if (size > end || statedOffset > end - size) return {};
  if (size > largestDirectory) throw ReadError("its list of entries is larger than the limit of 256 MiB");
  return ZipDirectory{.offset = end - size, .size = size, .prefixSize = end - size - statedOffset};
}

struct EntryPlace {
  uint64_t size;
  uint64_t packedSize;
  uint64_t offset;
};

EntryPlace placeOfEntry(const ZipRecord& record) {
  EntryPlace place{numberAt<4>(record.bytes, 24), numberAt<4>(record.bytes, 20), numberAt<4>(record.bytes, 42)};
  ByteReader extras(record.bytes.substr(directoryRecordSize + record.name.size(), numberAt<2>(record.bytes, 30)));
  // Zip64 keeps the numbers that are too large in an extra field, in this order.
  while (std::max({place.size, place.packedSize, place.offset}) == UINT32_MAX) {
    const std::string_view header = extras.take(4);
    ByteReader field(extras.take(numberAt<2>(header, 2)));
    if (numberAt<2>(header, 0) != 1) continue;
    for (uint64_t* number : {&place.size, &place.packedSize, &place.offset})
      if (*number == UINT32_MAX) *number = numberAt<8>(field.take(8), 0);
    break;
  }
  return place;
}

std::string inflated(std::string_view packed, size_t size) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!inflater) throw std::bad_alloc();
  std::string content(size, '\0');
  if (libdeflate_deflate_decompress(inflater.get(), packed.data(), packed.size(), content.data(), size, nullptr) !=
      LIBDEFLATE_SUCCESS)
    throw ReadError("it cannot be inflated");
  return content;
}

}  // namespace

ZipDirectory findZipDirectory(const BinaryFile& file, uint64_t fileSize) {
  // A comment of up to 64 KiB may follow the end record, but hardly any jar has one.
  for (const size_t wanted : {size_t{512}, zip64RecordsSize + endRecordSize + UINT16_MAX}) {
    const size_t size = std::min<uint64_t>(wanted, fileSize);
    const std::string_view tail = file.read(fileSize - size, size);
    for (size_t end = size; end >= endRecordSize; --end) {
      const size_t at = end - endRecordSize;
      if (!tail.substr(at).starts_with("PK\5\6")) continue;
      if (const std::optional<ZipDirectory> directory = readEndRecord(tail, fileSize - size, at)) return *directory;
    }
  }
  throw ReadError("it is cut off, or is not a zip file");
}

ZipRecord takeZipRecord(ByteReader& directory) {
  const std::string_view rest = directory.rest();
  if (rest.size() < directoryRecordSize || !rest.starts_with("PK\1\2"))
    throw ReadError("its list of entries is damaged");
  const size_t nameSize = numberAt<2>(rest, 28);
  const std::string_view bytes =
      directory.take(directoryRecordSize + nameSize + numberAt<2>(rest, 30) + numberAt<2>(rest, 32));
  return {.name = bytes.substr(directoryRecordSize, nameSize), .bytes = bytes};
}

std::string readZipEntry(const BinaryFile& file, const ZipDirectory& directory, const ZipRecord& record) {
  constexpr uint64_t stored = 0;
  constexpr uint64_t deflated = 8;
  const uint64_t method = numberAt<2>(record.bytes, 10);
  const bool isEncrypted = (numberAt<2>(record.bytes, 8) & 1U) != 0;
  if (isEncrypted || (method != stored && method != deflated))
    throw ReadError("it is encrypted, or packed in a way that Java cannot read");
  const EntryPlace place = placeOfEntry(record);
  // Data that cannot be packed grows a little.
  if (place.size > largestEntry || place.packedSize > 2 * largestEntry) throw ReadError(tooLargeProblem(largestEntry));
  const uint64_t start = directory.prefixSize + std::min(place.offset, directory.offset);
  const std::string_view header = file.read(start, entryHeaderSize);
  if (!header.starts_with("PK\3\4")) throw ReadError("it is not where the jar's list says");
  const std::string_view packed =
      file.read(start + entryHeaderSize + numberAt<2>(header, 26) + numberAt<2>(header, 28), place.packedSize);
  std::string content = method == stored ? std::string(packed) : inflated(packed, place.size);
  if (content.size() != place.size ||
      libdeflate_crc32(0, content.data(), content.size()) != numberAt<4>(record.bytes, 16))
    throw ReadError("its checksum is wrong");
  return content;
}

}  // namespace afv::classfile
