#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace afv::psi {

/// A value in a host's JSON, which knows its place so that an error can name it. It must not outlive its parent.
/// Each reader throws UserError if the value is of another type.
class Field {
 public:
  explicit Field(const nlohmann::json& document) : value_(&document) {}

  /// Whether it is there and not null.
  explicit operator bool() const { return value_ != nullptr; }
  Field operator[](std::string_view key) const;

  /// These give the empty value for a field that is left out.
  std::string text() const;
  bool flag() const;
  size_t size() const;
  void forEach(const std::function<void(const Field&)>& visit) const;
  template <class Read>
  auto list(const Read& read) const {
    std::vector<std::invoke_result_t<Read, const Field&>> items;
    forEach([&](const Field& item) { items.push_back(std::invoke(read, item)); });
    return items;
  }

  /// These need the field to be there.
  std::string name() const;
  int64_t number(int64_t least, int64_t most) const;
  size_t choice(std::initializer_list<std::string_view> words) const;

  [[noreturn]] void reject(std::string_view problem) const;

 private:
  Field(const nlohmann::json* value, const Field& parent, std::string_view key, size_t index);

  std::string place() const;

  const nlohmann::json* value_;
  const Field* parent_ = nullptr;
  std::string_view key_;  ///< Empty for an item of a list.
  size_t index_ = 0;
};

}  // namespace afv::psi
