// The name of a step: the binary name of the class that runs it, `::`, and the method, as `shop.CartTest::pay`.
// Only this file joins and splits the two parts.

#pragma once

#include <algorithm>
#include <compare>
#include <functional>
#include <string>
#include <string_view>

namespace afv {

/// An id whose text something else keeps alive. Ids sort as their text does.
class StepIdView {
 public:
  static constexpr std::string_view separator = "::";

  StepIdView() = default;
  explicit StepIdView(std::string_view text) : text_(text) {}

  std::string_view text() const { return text_; }
  bool empty() const { return text_.empty(); }
  std::string_view className() const { return text_.substr(0, text_.find(separator)); }
  std::string_view method() const {
    return text_.substr(std::min(text_.size(), className().size() + separator.size()));
  }

  friend auto operator<=>(const StepIdView&, const StepIdView&) = default;

 private:
  std::string_view text_;
};

/// An id that owns its text.
class StepId {
 public:
  StepId() = default;
  StepId(std::string_view className, std::string_view method) {
    text_.reserve(className.size() + StepIdView::separator.size() + method.size());
    text_.append(className).append(StepIdView::separator).append(method);
  }

  operator StepIdView() const { return StepIdView(text_); }

  const std::string& text() const { return text_; }
  std::string_view className() const { return StepIdView(text_).className(); }
  std::string_view method() const { return StepIdView(text_).method(); }

  friend auto operator<=>(const StepId&, const StepId&) = default;

 private:
  std::string text_;
};

}  // namespace afv

template <>
struct std::hash<afv::StepIdView> {
  size_t operator()(afv::StepIdView id) const { return std::hash<std::string_view>()(id.text()); }
};
