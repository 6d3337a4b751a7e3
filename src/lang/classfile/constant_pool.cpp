// Reads the constant pool of a class file. An item is decoded only when something refers to it.

#include "lang/classfile/constant_pool.hpp"

#include <utf8.h>

#include <algorithm>
#include <bit>
#include <iterator>

#include "support/text.hpp"

namespace afv::classfile {
namespace {

/// The ten bits of a UTF-16 surrogate that is written as three bytes, if the second byte begins with `highBits`.
int surrogateBits(std::string_view text, unsigned highBits) {
  if (text.size() < 3 || text[0] != '\xED' || (static_cast<uint8_t>(text[1]) & 0xF0U) != highBits) return -1;
  return static_cast<int>((static_cast<uint8_t>(text[1]) & 0x0FU) << 6U | (static_cast<uint8_t>(text[2]) & 0x3FU));
}

}  // namespace

std::string decodeText(std::string_view modified) {
  if (isValidUtf8(modified)) return std::string(modified);
  // It differs in two ways: NUL takes two bytes, and a character past U+FFFF is written as its two surrogates.
  std::string text;
  while (!modified.empty()) {
    const int high = surrogateBits(modified, 0xA0);
    const int low = high < 0 ? -1 : surrogateBits(modified.substr(3), 0xB0);
    if (low >= 0) {
      utf8::append(static_cast<uint32_t>(0x10000 + high * 0x400 + low), std::back_inserter(text));
      modified.remove_prefix(6);
    } else if (modified.starts_with("\xC0\x80")) {
      text += '\0';
      modified.remove_prefix(2);
    } else {
      text += modified.front();
      modified.remove_prefix(1);
    }
  }
  return validUtf8(text);
}

ConstantPool::ConstantPool(ByteReader& reader) : items_(reader.u2()) {
  for (size_t index = 1; index < items_.size(); ++index) {
    const auto tag = static_cast<Tag>(reader.u1());
    items_[index] = {tag, reader.take(tag == Tag::Text ? reader.u2() : sizeOf(tag))};
    // These two take up two numbers.
    if (tag == Tag::Long || tag == Tag::Double) ++index;
  }
}

size_t ConstantPool::sizeOf(Tag tag) {
  switch (tag) {
    case Tag::Class:
    case Tag::String:
    case Tag::MethodType:
    case Tag::Module:
    case Tag::Package:
      return 2;
    case Tag::MethodHandle:
      return 3;
    case Tag::Integer:
    case Tag::Float:
    case Tag::Field:
    case Tag::Method:
    case Tag::InterfaceMethod:
    case Tag::NameAndType:
    case Tag::Dynamic:
    case Tag::InvokeDynamic:
      return 4;
    case Tag::Long:
    case Tag::Double:
      return 8;
    default:
      throw ReadError("it has a constant of an unknown kind");
  }
}

std::string_view ConstantPool::bytesOf(uint16_t index, Tag tag) const {
  if (tagOf(index) != tag) throw ReadError("it refers to a constant that it does not have");
  return items_[index].bytes;
}

void ConstantPool::countMemory(size_t bytes) const {
  constexpr size_t limit = size_t{64} << 20U;
  memory_ += bytes;
  if (memory_ > limit) throw ReadError("its declarations are larger than the limit of 64 MiB");
}

std::string ConstantPool::text(uint16_t index) const {
  const std::string_view raw = rawText(index);
  countMemory(raw.size());
  return decodeText(raw);
}

std::string ConstantPool::className(uint16_t index) const {
  if (index == 0) return {};
  std::string name = text(readerOf(index, Tag::Class).u2());
  if (name.empty()) throw ReadError("it refers to a class without a name");
  std::ranges::replace(name, '/', '.');
  return name;
}

MethodReference ConstantPool::member(uint16_t index) const {
  const Tag tag = tagOf(index);
  const bool isOtherMember = tag == Tag::InterfaceMethod || tag == Tag::Field || tag == Tag::InvokeDynamic;
  ByteReader reference = readerOf(index, isOtherMember ? tag : Tag::Method);
  const uint16_t ownerIndex = reference.u2();
  const std::string_view owner = tag == Tag::InvokeDynamic ? "" : rawText(readerOf(ownerIndex, Tag::Class).u2());
  ByteReader nameAndType = readerOf(reference.u2(), Tag::NameAndType);
  return {.owner = owner, .name = rawText(nameAndType.u2()), .descriptor = rawText(nameAndType.u2())};
}

resolve::Constant ConstantPool::constant(uint16_t index, char type) const {
  using resolve::Constant;
  switch (type) {
    case 'L':
      return Constant::ofString(text(readerOf(index, Tag::String).u2()));
    case 'Z':
      return Constant::ofBoolean(readerOf(index, Tag::Integer).u4() != 0);
    case 'J':
      return {.kind = Constant::Kind::Long, .integer = static_cast<int64_t>(readerOf(index, Tag::Long).u8())};
    case 'F':
      return {.kind = Constant::Kind::Float, .real = std::bit_cast<float>(readerOf(index, Tag::Float).u4())};
    case 'D':
      return {.kind = Constant::Kind::Double, .real = std::bit_cast<double>(readerOf(index, Tag::Double).u8())};
    case 'C':
      return {.kind = Constant::Kind::Char, .integer = static_cast<uint16_t>(readerOf(index, Tag::Integer).u4())};
    default:
      return {.kind = Constant::Kind::Int, .integer = static_cast<int32_t>(readerOf(index, Tag::Integer).u4())};
  }
}

}  // namespace afv::classfile
