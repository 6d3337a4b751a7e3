// Parses a class file, of any version. Attributes that say nothing about tests are passed over.

#include "lang/classfile/class_file.hpp"

#include <algorithm>

#include "lang/classfile/annotations.hpp"

namespace afv::classfile {
namespace {

/// Takes a counted list of attributes from the reader, and calls `visit` with the name and a reader of each.
void forEachAttribute(ByteReader& reader, const ConstantPool& pool, const auto& visit) {
  for (size_t count = reader.u2(); count > 0; --count) {
    const std::string_view name = pool.rawText(reader.u2());
    ByteReader content(reader.take(reader.u4()));
    visit(name, content);
  }
}

bool holdsAnnotations(std::string_view attribute) {
  return attribute == "RuntimeVisibleAnnotations" || attribute == "RuntimeInvisibleAnnotations";
}

void readCode(ByteReader& reader, const ConstantPool& pool, ClassMember& method) {
  reader.take(4);  // The sizes of its stack and of its variables.
  method.code = reader.take(reader.u4());
  constexpr size_t handlerSize = 8;
  reader.take(reader.u2() * handlerSize);
  forEachAttribute(reader, pool, [&](std::string_view name, ByteReader& content) {
    if (name != "LineNumberTable") return;
    for (size_t count = content.u2(); count > 0; --count) {
      content.u2();  // Where in the code the line starts.
      const uint32_t line = content.u2();
      if (line != 0 && (method.firstLine == 0 || line < method.firstLine)) method.firstLine = line;
    }
  });
}

void readParameterAnnotations(ByteReader& reader, const ConstantPool& pool, ClassMember& method) {
  std::vector<std::vector<Annotation>>& lists = method.parameterAnnotations;
  const size_t count = reader.u1();
  pool.countMemory(count * sizeof(std::vector<Annotation>));
  if (lists.size() < count) lists.insert(lists.begin(), count - lists.size(), {});
  for (size_t index = lists.size() - count; index < lists.size(); ++index) readAnnotations(reader, pool, lists[index]);
}

std::vector<ClassMember> readMembers(ByteReader& reader, const ConstantPool& pool) {
  std::vector<ClassMember> members;
  for (size_t count = reader.u2(); count > 0; --count) {
    ClassMember& member = members.emplace_back();
    member.flags = {reader.u2()};
    member.name = pool.text(reader.u2());
    member.descriptor = pool.text(reader.u2());
    if (member.name.empty() || member.descriptor.empty()) throw ReadError("it has a member without a name or a type");
    forEachAttribute(reader, pool, [&](std::string_view name, ByteReader& content) {
      if (name == "Code") {
        readCode(content, pool, member);
      } else if (name == "ConstantValue") {
        member.value = pool.constant(content.u2(), member.descriptor[0]);
      } else if (holdsAnnotations(name)) {
        readAnnotations(content, pool, member.annotations);
      } else if (name == "RuntimeVisibleParameterAnnotations" || name == "RuntimeInvisibleParameterAnnotations") {
        readParameterAnnotations(content, pool, member);
      } else if (name == "Signature") {
        member.signature = pool.text(content.u2());
      } else if (name == "Synthetic") {
        member.flags.bits |= static_cast<uint16_t>(Access::Synthetic);
      }
    });
  }
  return members;
}

void readInnerClasses(ByteReader& reader, ClassFile& file) {
  for (size_t count = reader.u2(); count > 0; --count) {
    file.pool.countMemory(sizeof(InnerClass));
    InnerClass& inner = file.innerClasses.emplace_back();
    inner.name = file.pool.className(reader.u2());
    inner.outer = file.pool.className(reader.u2());
    if (const uint16_t simpleName = reader.u2(); simpleName != 0) inner.simpleName = file.pool.text(simpleName);
    inner.flags = {reader.u2()};
  }
}

}  // namespace

ClassFile parseClassFile(std::string_view bytes) {
  if (!bytes.starts_with("\xCA\xFE\xBA\xBE")) throw ReadError("it is not a class file");
  ByteReader reader(bytes);
  reader.take(8);  // Those four bytes, and the version.
  ClassFile file{.pool = ConstantPool(reader), .bytes = bytes};
  const ConstantPool& pool = file.pool;
  file.flags = {reader.u2()};
  file.name = pool.className(reader.u2());
  file.superclass = pool.className(reader.u2());
  for (size_t count = reader.u2(); count > 0; --count) file.interfaces.push_back(pool.className(reader.u2()));
  if (file.name.empty() || std::ranges::count(file.interfaces, "") > 0)
    throw ReadError("it refers to a class without a name");
  file.fields = readMembers(reader, pool);
  file.methods = readMembers(reader, pool);
  forEachAttribute(reader, pool, [&](std::string_view name, ByteReader& content) {
    if (holdsAnnotations(name)) {
      readAnnotations(content, pool, file.annotations);
    } else if (name == "InnerClasses") {
      readInnerClasses(content, file);
    } else if (name == "Signature") {
      file.signature = pool.text(content.u2());
    } else if (name == "SourceFile") {
      file.sourceFile = pool.text(content.u2());
    }
  });
  return file;
}

}  // namespace afv::classfile
