// Reads a Java file in its build's source encoding, and an XML file in that of its declaration.
#include "workspace/decoded_tree.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/encoding.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::workspace {
namespace {

constexpr std::string_view notUtf8 = "\xFF";

void decode(FileText& file, std::string_view encoding, std::string_view forBadByte) {
  if (isUtf8Encoding(encoding) || convertToUtf8(file.text, encoding, forBadByte)) return;
  // Java has more encodings than iconv, and they agree on ASCII.
  if (std::ranges::any_of(file.text, [](unsigned char byte) { return byte >= 0x80; }))
    file.refuse(fmt::format("its encoding, \"{}\", is not supported on this system", encoding),
                FileText::Reason::UnknownEncoding);
}

}  // namespace

void DecodedTree::readInto(FileText& file, std::string_view path, size_t size) const {
  bytes_->readInto(file, path, size);
  if (isJavaFile(path)) {
    decode(file, sourceEncodings_(path), notUtf8);
  } else if (isXmlFile(path)) {
    // Java's XML parser refuses a bad byte only in the encodings that it decodes itself.
    const std::string encoding = encodingOfXml(file.text);
    decode(file, encoding, encoding.ends_with("ASCII") || encoding.ends_with("ascii") ? notUtf8 : "\uFFFD");
  }
}

}  // namespace afv::workspace
