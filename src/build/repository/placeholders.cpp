// Fills in `${name}`, as the StringSearchInterpolator that Maven uses does.

#include "build/repository/placeholders.hpp"

#include <algorithm>
#include <vector>

namespace afv::build {
namespace {

constexpr size_t longestFilledText = size_t{1} << 20U;
constexpr size_t mostReplacements = 500;

class PlaceholderFiller {
 public:
  explicit PlaceholderFiller(const PropertyLookup& find) : find_(find) {}

  void append(std::string_view text) {
    for (std::string_view name = firstPlaceholder(text); !name.empty(); name = firstPlaceholder(text)) {
      const auto start = static_cast<size_t>(name.data() - text.data()) - 2;
      filled += text.substr(0, start);
      if (!appendValueOf(name)) filled += text.substr(start, name.size() + 3);
      text.remove_prefix(start + name.size() + 3);
    }
    filled += text;
  }

  std::string filled;

 private:
  bool appendValueOf(std::string_view name) {
    if (++replacements_ > mostReplacements || filled.size() > longestFilledText) return false;
    if (std::ranges::find(open_, name) != open_.end()) return false;
    const std::optional<std::string> value = find_(name);
    if (!value) return false;
    open_.push_back(name);
    append(*value);
    open_.pop_back();
    return true;
  }

  const PropertyLookup& find_;
  std::vector<std::string_view> open_;
  size_t replacements_ = 0;
};

}  // namespace

std::string fillPlaceholders(std::string_view text, const PropertyLookup& find) {
  PlaceholderFiller filler(find);
  filler.append(text);
  return std::move(filler.filled);
}

std::string_view firstPlaceholder(std::string_view text) {
  const size_t start = text.find("${");
  const size_t end = text.find('}', start);
  return end == std::string_view::npos ? std::string_view() : text.substr(start + 2, end - start - 2);
}

}  // namespace afv::build
