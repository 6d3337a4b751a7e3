#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace afv::build {

/// An element of an XmlTree. As it is made, it is missing: it is false, and has no name, text or children.
class XmlElement {
 public:
  explicit operator bool() const { return name_ != nullptr; }
  bool operator==(const XmlElement& other) const { return name_ == other.name_; }

  std::string_view name() const { return {name_, nameSize_}; }
  /// All its own text, even where comments divide it.
  std::string_view text() const { return {name_ + nameSize_, textSize_}; }
  /// Where its name starts, in a file that was given as UTF-8.
  size_t offset() const { return offset_; }
  /// Empty if it has no such attribute.
  std::string_view attribute(std::string_view wanted) const {
    return findAmong({children_ - attributeCount_, attributeCount_}, wanted).text();
  }

  /// The first of that name; a missing one if there is none.
  const XmlElement& child(std::string_view wanted) const { return findAmong({children_, childCount_}, wanted); }
  const XmlElement* begin() const { return children_; }
  const XmlElement* end() const { return children_ + childCount_; }
  size_t size() const { return childCount_; }

 private:
  friend class XmlTree;

  static const XmlElement& findAmong(std::span<const XmlElement> elements, std::string_view wanted) {
    static constexpr XmlElement missing;
    for (const XmlElement& element : elements)
      if (element.name() == wanted) return element;
    return missing;
  }

  const char* name_ = nullptr;            ///< The text follows it.
  const XmlElement* children_ = nullptr;  ///< The attributes stand before them.
  uint32_t nameSize_ = 0;
  uint32_t textSize_ = 0;
  uint32_t attributeCount_ = 0;
  uint32_t childCount_ = 0;
  uint32_t offset_ = 0;
};

/// The text of a child element; empty if there is none.
inline std::string_view textOf(const XmlElement& element, std::string_view child) {
  return element.child(child).text();
}

/// The wanted elements of an XML file. A build may lead to a thousand poms, and the parser's own trees would take
/// several times the memory.
class XmlTree {
 public:
  enum class Encoding : uint8_t { Utf8, AsDeclared };
  /// Says of an element whether it is kept, with what it holds.
  using Filter = std::function<bool(std::string_view parent, std::string_view name)>;

  XmlTree(std::string text, Encoding encoding, std::string_view rootName, const Filter& isWanted);
  XmlTree(const XmlTree&) = delete;
  XmlTree& operator=(const XmlTree&) = delete;

  /// Missing if the file has no element of that name at its top, or has a fault.
  XmlElement root() const { return elements_.empty() ? XmlElement() : elements_.front(); }

  std::optional<size_t> faultOffset;  ///< Where the file stops being well-formed.

 private:
  std::string letters_;
  std::vector<XmlElement> elements_;
};

}  // namespace afv::build
