// Has pugixml parse a file, and copies the wanted elements into two arrays.

#include "build/repository/xml_tree.hpp"

#include <algorithm>
#include <forward_list>
#include <pugixml.hpp>

#include "support/text.hpp"

namespace afv::build {
namespace {

/// An element or an attribute, while the arrays may still move.
struct PlacedElement {
  pugi::xml_node node;  ///< Null for an attribute.
  std::string_view name;
  std::string_view text;
  size_t firstChild = 0;
  size_t attributeCount = 0;
  size_t childCount = 0;
  bool hasMoreText = false;
};

/// Level by level, so that the children of each element stand together.
std::vector<PlacedElement> placeElements(pugi::xml_node root, const XmlTree::Filter& isWanted, size_t likelyCount) {
  std::vector<PlacedElement> all;
  all.reserve(likelyCount);
  all.push_back({root, root.name(), root.value()});
  for (size_t index = 0; index < all.size(); ++index) {
    PlacedElement element = all[index];
    if (!element.node) continue;
    for (auto stated = element.node.first_attribute(); stated;
         stated = stated.next_attribute(), ++element.attributeCount)
      all.push_back({{}, stated.name(), stated.value()});
    element.firstChild = all.size();
    for (pugi::xml_node child = element.node.first_child(); child; child = child.next_sibling()) {
      const std::string_view name = child.name();
      if (name.empty())
        element.hasMoreText = true;
      else if (isWanted(element.name, name))
        all.push_back({child, name, child.value()});
    }
    element.childCount = all.size() - element.firstChild;
    all[index] = element;
  }
  return all;
}

std::string wholeTextOf(pugi::xml_node element) {
  std::string text = element.value();
  for (const pugi::xml_node child : element.children()) {
    if (child.type() == pugi::node_element) continue;
    if (!text.empty()) text += ' ';
    text += trim(child.value());
  }
  return text;
}

}  // namespace

XmlTree::XmlTree(std::string text, Encoding encoding, std::string_view rootName, const Filter& isWanted) {
  constexpr unsigned flags =
      pugi::parse_escapes | pugi::parse_cdata | pugi::parse_trim_pcdata | pugi::parse_embed_pcdata;
  constexpr size_t usualBytesOfElement = 40;
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer_inplace(
      text.data(), text.size(), flags, encoding == Encoding::Utf8 ? pugi::encoding_utf8 : pugi::encoding_auto);
  if (!parsed && parsed.status != pugi::status_no_document_element)
    faultOffset = static_cast<size_t>(std::max<ptrdiff_t>(parsed.offset, 0));
  const pugi::xml_node root = document.child(std::string(rootName).c_str());
  if (faultOffset || !root) return;

  std::vector<PlacedElement> placed = placeElements(root, isWanted, text.size() / usualBytesOfElement);
  std::forward_list<std::string> joinedTexts;
  size_t letterCount = 0;
  for (PlacedElement& element : placed) {
    if (element.hasMoreText) element.text = joinedTexts.emplace_front(wholeTextOf(element.node));
    letterCount += element.name.size() + element.text.size();
  }
  letters_.resize(letterCount);
  elements_.resize(placed.size());
  char* next = letters_.data();
  for (size_t index = 0; index < placed.size(); ++index) {
    const PlacedElement& from = placed[index];
    XmlElement& to = elements_[index];
    to.name_ = next;
    to.children_ = elements_.data() + from.firstChild;
    to.nameSize_ = static_cast<uint32_t>(from.name.size());
    to.textSize_ = static_cast<uint32_t>(from.text.size());
    to.attributeCount_ = static_cast<uint32_t>(from.attributeCount);
    to.childCount_ = static_cast<uint32_t>(from.childCount);
    // A file in another encoding is parsed in a copy.
    if (encoding == Encoding::Utf8) to.offset_ = static_cast<uint32_t>(from.name.data() - text.data());
    next = std::ranges::copy(from.text, std::ranges::copy(from.name, next).out).out;
  }
}

}  // namespace afv::build
