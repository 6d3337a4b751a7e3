#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lang/classfile/byte_reader.hpp"
#include "lang/resolve/constant.hpp"

namespace afv::classfile {

/// A method that code refers to, as the class file spells it: `org/testng/ITestResult`, `getName` and
/// `()Ljava/lang/String;`.
struct MethodReference {
  std::string_view owner;
  std::string_view name;
  std::string_view descriptor;
};

/// Turns the modified UTF-8 of class files into UTF-8.
std::string decodeText(std::string_view modified);

/// The names and values that the rest of a class file refers to by number. A wrong number throws ReadError. One thread
/// at a time may use it.
class ConstantPool {
 public:
  /// Takes the pool from the reader, whose bytes must outlive it.
  explicit ConstantPool(ByteReader& reader);

  std::string_view rawText(uint16_t index) const { return bytesOf(index, Tag::Text); }
  std::string text(uint16_t index) const;
  /// The binary name, as `shop.Outer$Inner`; empty for the index 0.
  std::string className(uint16_t index) const;
  /// A method or a field, or the target of an `invokedynamic`, which has no owner.
  MethodReference member(uint16_t index) const;
  /// `type` is the descriptor's letter, which tells a boolean or a char from an int.
  resolve::Constant constant(uint16_t index, char type) const;

  /// Counts memory that is made from the file against a limit. Three bytes can refer to a text of 64 KiB, so the
  /// file's size is no limit by itself.
  void countMemory(size_t bytes) const;

 private:
  enum class Tag : uint8_t {
    None = 0,
    Text = 1,
    Integer = 3,
    Float,
    Long,
    Double,
    Class,
    String,
    Field,
    Method,
    InterfaceMethod,
    NameAndType,
    MethodHandle = 15,
    MethodType,
    Dynamic,
    InvokeDynamic,
    Module,
    Package,
  };
  struct Item {
    Tag tag = Tag::None;
    std::string_view bytes;
  };

  static size_t sizeOf(Tag tag);
  Tag tagOf(uint16_t index) const { return index < items_.size() ? items_[index].tag : Tag::None; }
  std::string_view bytesOf(uint16_t index, Tag tag) const;
  ByteReader readerOf(uint16_t index, Tag tag) const { return ByteReader(bytesOf(index, tag)); }

  std::vector<Item> items_;
  mutable size_t memory_ = 0;
};

}  // namespace afv::classfile
