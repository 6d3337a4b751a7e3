// Reads the values in a host's JSON, and names the place of one that is missing or of the wrong type.

#include "lang/psi/field.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "support/error.hpp"
#include "support/text.hpp"

namespace afv::psi {

Field::Field(const nlohmann::json* value, const Field& parent, std::string_view key, size_t index)
    : value_(value && !value->is_null() ? value : nullptr), parent_(&parent), key_(key), index_(index) {}

Field Field::operator[](std::string_view key) const {
  if (!value_ || !value_->is_object()) reject("must be an object");
  const auto found = value_->find(key);
  return {found == value_->end() ? nullptr : &*found, *this, key, 0};
}

std::string Field::text() const {
  if (!value_) return {};
  if (!value_->is_string()) reject("must be a string");
  return value_->get<std::string>();
}

bool Field::flag() const {
  if (value_ && !value_->is_boolean()) reject("must be true or false");
  return value_ && value_->get<bool>();
}

size_t Field::size() const {
  if (value_ && !value_->is_array()) reject("must be a list");
  return value_ ? value_->size() : 0;
}

void Field::forEach(const std::function<void(const Field&)>& visit) const {
  for (size_t index = 0; index < size(); ++index) visit({&(*value_)[index], *this, {}, index});
}

std::string Field::name() const {
  std::string name = text();
  if (name.empty()) reject("must not be missing or empty");
  return name;
}

int64_t Field::number(int64_t least, int64_t most) const {
  const bool fits = value_ && value_->is_number_integer() &&
                    (!value_->is_number_unsigned() || std::in_range<int64_t>(value_->get<uint64_t>()));
  if (!fits || value_->get<int64_t>() < least || value_->get<int64_t>() > most)
    reject(fmt::format("must be a whole number from {} to {}", least, most));
  return value_->get<int64_t>();
}

size_t Field::choice(std::initializer_list<std::string_view> words) const {
  const auto* found = std::ranges::find(words, text());
  if (found == words.end()) reject("must be one of " + join(words, ", "));
  return static_cast<size_t>(found - words.begin());
}

void Field::reject(std::string_view problem) const { throw UserError(fmt::format("{} {}", place(), problem)); }

std::string Field::place() const {
  if (!parent_) return "declarations";
  return key_.empty() ? fmt::format("{}[{}]", parent_->place(), index_) : fmt::format("{}.{}", parent_->place(), key_);
}

}  // namespace afv::psi
