// Reads the annotations of a class file into the form that those of a source have.

#include "lang/classfile/annotations.hpp"

#include <fmt/core.h>

#include <string>
#include <utility>

#include "lang/classfile/descriptor.hpp"
#include "support/containers.hpp"
#include "support/text_source.hpp"

namespace afv::classfile {
namespace {

Value valueOfConstant(const resolve::Constant& constant) {
  if (constant.kind == resolve::Constant::Kind::Boolean)
    return {.kind = Value::Kind::Boolean, .number = constant.integer};
  if (constant.isIntegral()) return {.kind = Value::Kind::Number, .number = constant.integer};
  return {.text = fmt::format("{}", constant.real)};
}

class AnnotationReader {
 public:
  AnnotationReader(ByteReader& reader, const ConstantPool& pool) : reader_(reader), pool_(pool) {}

  void readInto(std::vector<Annotation>& annotations, size_t depth) {
    pool_.countMemory(sizeof(Annotation));
    Annotation annotation{.type = typeName()};
    std::vector<Annotation> inner;
    for (size_t count = reader_.u2(); count > 0; --count) {
      Attribute& attribute = annotation.attributes.emplace_back(Attribute{.name = pool_.text(reader_.u2())});
      readValue(attribute.values, inner, depth);
    }
    const bool isContainer =
        !inner.empty() && annotation.attributes.size() == 1 && annotation.attributes[0].name == "value";
    if (isContainer) {
      append(annotations, std::move(inner));
    } else {
      annotations.push_back(std::move(annotation));
    }
  }

 private:
  std::string typeName() { return typeOfDescriptor(pool_.text(reader_.u2())).name; }

  void readValue(std::vector<Value>& values, std::vector<Annotation>& inner, size_t depth) {
    if (depth > deepestNesting) throw ReadError("its annotations are nested deeper than the limit of 200");
    pool_.countMemory(sizeof(Value));
    const auto tag = static_cast<char>(reader_.u1());
    switch (tag) {
      case 's':
        values.push_back({.kind = Value::Kind::String, .text = pool_.text(reader_.u2())});
        break;
      case 'c':
        values.push_back({.kind = Value::Kind::Class, .text = typeName()});
        break;
      case 'e':
        reader_.u2();  // The enum's type.
        values.push_back({.kind = Value::Kind::EnumConstant, .text = pool_.text(reader_.u2())});
        break;
      case '@':
        readInto(inner, depth + 1);
        pool_.countMemory(inner.back().type.size());
        values.push_back({.text = '@' + inner.back().type});
        break;
      case '[':
        for (size_t count = reader_.u2(); count > 0; --count) readValue(values, inner, depth + 1);
        break;
      default:
        if (std::string_view("BCDFIJSZ").find(tag) == std::string_view::npos)
          throw ReadError("it has an annotation value of an unknown kind");
        values.push_back(valueOfConstant(pool_.constant(reader_.u2(), tag)));
    }
  }

  ByteReader& reader_;
  const ConstantPool& pool_;
};

}  // namespace

void readAnnotations(ByteReader& reader, const ConstantPool& pool, std::vector<Annotation>& annotations) {
  for (size_t count = reader.u2(); count > 0; --count) AnnotationReader(reader, pool).readInto(annotations, 0);
}

}  // namespace afv::classfile
