// Finds the tags of an XML text without parsing it.

#include "results/parse/tag_scanner.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace afv::results {
namespace {

bool endsTagName(char letter) {
  return static_cast<unsigned char>(letter) <= ' ' || letter == '>' || letter == '/' || letter == '<';
}

}  // namespace

std::optional<Tag> TagScanner::next() {
  while ((at_ = text_.find('<', at_)) != std::string_view::npos) {
    Tag tag{.start = at_++};
    const std::string_view rest = text_.substr(at_);
    if (rest.starts_with("![CDATA[")) {
      at_ = text_.find("]]>", at_);
    } else if (rest.starts_with("!--")) {
      at_ = text_.find("-->", at_);
    } else if (!rest.starts_with('!') && !rest.starts_with('?')) {
      tag.closes = rest.starts_with('/');
      const std::string_view name = rest.substr(tag.closes ? 1 : 0);
      tag.name = {name.begin(), std::ranges::find_if(name, endsTagName)};
      return tag;
    }
  }
  return std::nullopt;
}

std::string_view TagScanner::takeTag(const Tag& tag) {
  at_ = std::min(text_.find('<', at_), text_.size());
  return text_.substr(tag.start, at_ - tag.start);
}

std::string_view TagScanner::takeElement(const Tag& tag, std::string_view parent) {
  if (const std::string_view opening = takeTag(tag); closesItself(opening)) return opening;
  while (const std::optional<Tag> inner = next()) {
    if (inner->name != tag.name && inner->name != parent) continue;
    if (inner->closes && inner->name == tag.name)
      at_ = inner->start + takeTag(*inner).find('>') + 1;
    else
      at_ = inner->start;
    break;
  }
  return text_.substr(tag.start, at_ - tag.start);
}

bool closesItself(std::string_view tag) { return trim(tag).ends_with("/>"); }

}  // namespace afv::results
