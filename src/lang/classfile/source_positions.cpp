// Finds the names of a compiled class in its Kotlin, Groovy or Scala source. A class file has lines only for code, and
// a method's name stands a little above that.

#include "lang/classfile/source_positions.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "support/text.hpp"

namespace afv::classfile {
namespace {

using Lines = std::span<const std::string_view>;

bool continuesName(std::string_view after) {
  return !after.empty() && (std::isalnum(static_cast<unsigned char>(after[0])) != 0 || after[0] == '_');
}

/// Where the line has the name after one of the keywords. Kotlin and Groovy allow quotes around it.
std::optional<Span> findAfterKeyword(Lines lines, size_t index, std::string_view name,
                                     std::span<const std::string_view> keywords) {
  constexpr size_t longestSearched = 1000;
  const std::string_view line = lines[index].substr(0, longestSearched);
  if (trim(line).starts_with("*") || trim(line).starts_with("/")) return {};
  for (size_t at = line.find(name); at != std::string_view::npos; at = line.find(name, at + 1)) {
    const std::string_view before = line.substr(0, line.substr(0, at).find_last_not_of(" \t`'\"") + 1);
    if (before.size() == at || continuesName(line.substr(at + name.size()))) continue;
    if (std::ranges::none_of(keywords, [&](std::string_view keyword) { return before.ends_with(keyword); })) continue;
    const auto number = static_cast<uint32_t>(index + 1);
    const auto column = static_cast<uint32_t>(utf16Length(line.substr(0, at)) + 1);
    return Span{number, column, number, column + static_cast<uint32_t>(utf16Length(name))};
  }
  return {};
}

std::optional<Span> findClassName(Lines lines, std::string_view binaryName) {
  constexpr auto keywords = std::to_array<std::string_view>({"class", "interface", "object", "trait", "enum"});
  const std::string_view name = binaryName.substr(binaryName.find_last_of(".$") + 1);
  for (size_t index = 0; index < lines.size() && !name.empty(); ++index)
    if (const std::optional<Span> span = findAfterKeyword(lines, index, name, keywords)) return span;
  return {};
}

Span findMethodName(Lines lines, const MethodDecl& method, Span classSpan) {
  constexpr auto keywords = std::to_array<std::string_view>({"fun", "def", "void", "]", ">"});
  constexpr size_t longestHeader = 30;
  constexpr size_t mostSearched = 2000;
  const size_t codeLine = std::min<size_t>(method.nameSpan.line, lines.size());
  for (size_t line = codeLine; line > 0 && codeLine - line < longestHeader; --line)
    if (const std::optional<Span> span = findAfterKeyword(lines, line - 1, method.name, keywords)) return *span;
  // An empty or abstract method may have no line, and an edit may have moved any other.
  const size_t end = method.annotations.empty() ? 0 : std::min<size_t>(lines.size(), classSpan.line + mostSearched);
  for (size_t index = classSpan.line - 1; index < end; ++index)
    if (const std::optional<Span> span = findAfterKeyword(lines, index, method.name, keywords)) return *span;
  const auto line = static_cast<uint32_t>(codeLine);
  return line == 0 ? classSpan : Span{line, 1, line, 1};
}

void placeAnnotations(std::vector<Annotation>& annotations, Span span) {
  for (Annotation& annotation : annotations) {
    annotation.span = span;
    for (Attribute& attribute : annotation.attributes)
      for (Value& value : attribute.values) value.span = span;
  }
}

void placeMethod(MethodDecl& method, Span name, Lines lines) {
  method.nameSpan = name;
  const std::string_view line = name.line <= lines.size() ? lines[name.line - 1] : "";
  method.headerSpan = {name.line, 1, name.line, static_cast<uint32_t>(utf16Length(line) + 1)};
  placeAnnotations(method.annotations, name);
  for (Parameter& parameter : method.parameters) placeAnnotations(parameter.annotations, name);
}

}  // namespace

bool placeInSource(ClassDecl& type, std::string_view source) {
  const std::vector<std::string_view> lines = splitLines(withoutByteOrderMark(source));
  const std::optional<Span> name = findClassName(lines, type.name);
  type.nameSpan = name.value_or(Span{1, 1, 1, 1});
  placeAnnotations(type.annotations, type.nameSpan);
  for (MethodDecl& method : type.methods) placeMethod(method, findMethodName(lines, method, type.nameSpan), lines);
  for (MethodDecl& constructor : type.constructors) placeMethod(constructor, type.nameSpan, lines);
  return name && contains(source, withoutPackage(type.package));
}

}  // namespace afv::classfile
