// Reads the values of a message, and names the one that is not what the protocol says it is.
#include "server/protocol/params.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <nlohmann/json.hpp>

#include "server/protocol/client.hpp"
#include "server/protocol/uri.hpp"
#include "support/text.hpp"

namespace afv::server {
namespace {

/// JavaScript lets a buffer hold half of a surrogate pair. Refusing its edit would put our copy out of step for good.
std::string withoutLoneSurrogates(std::string json) {
  constexpr size_t escapeSize = 6;
  const auto surrogateAt = [&](size_t at) {
    unsigned unit = 0;
    if (at + escapeSize <= json.size() && json.compare(at, 2, "\\u") == 0)
      std::from_chars(&json[at + 2], json.data() + at + escapeSize, unit, 16);
    return unit & 0xFC00U;
  };
  for (size_t at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2)) {
    const unsigned kind = surrogateAt(at);
    if (kind == 0xD800U && surrogateAt(at + escapeSize) == 0xDC00U) {
      at += escapeSize;
    } else if (kind == 0xD800U || kind == 0xDC00U) {
      json.replace(at, escapeSize, "\\uFFFD");
    }
  }
  return json;
}

}  // namespace

Params Params::parse(std::string_view text) {
  auto value = std::make_shared<nlohmann::json>(nlohmann::json::parse(text, nullptr, false));
  try {
    if (value->is_discarded()) *value = nlohmann::json::parse(withoutLoneSurrogates(validUtf8(text)));
  } catch (const nlohmann::json::exception& error) {
    constexpr size_t longestMessage = 300;
    throw ProtocolError(ErrorCode::ParseError, std::string(std::string_view(error.what()).substr(0, longestMessage)));
  }
  return {std::move(value), {}};
}

Params Params::operator[](std::string_view key) const {
  std::string name = name_.empty() ? std::string(key) : fmt::format("{}.{}", name_, key);
  if (!*this) return {nullptr, std::move(name)};
  if (!value_->is_object()) refuse("an object");
  const auto field = value_->find(key);
  if (field == value_->end()) return {nullptr, std::move(name)};
  return {{value_, &*field}, std::move(name)};
}

Params::operator bool() const { return value_ && !value_->is_null(); }

void Params::refuse(std::string_view expected) const {
  throw ProtocolError(name_.starts_with("params") ? ErrorCode::InvalidParams : ErrorCode::InvalidRequest,
                      fmt::format("{} must be {}", name_.empty() ? "a message" : name_, expected));
}

std::string Params::text() const {
  if (!*this || !value_->is_string()) refuse("a string");
  return value_->get<std::string>();
}

int64_t Params::integer() const {
  if (!*this || !value_->is_number_integer()) refuse("an integer");
  return value_->get<int64_t>();
}

bool Params::flagOr(bool otherwise) const {
  if (!*this) return otherwise;
  if (!value_->is_boolean()) refuse("true or false");
  return value_->get<bool>();
}

std::vector<Params> Params::items() const {
  std::vector<Params> items;
  if (!*this) return items;
  if (!value_->is_array()) refuse("an array");
  for (const nlohmann::json& item : *value_)
    items.push_back({{value_, &item}, fmt::format("{}[{}]", name_, items.size())});
  return items;
}

std::vector<std::string> Params::texts() const {
  std::vector<std::string> texts;
  for (const Params& item : items()) texts.push_back(item.text());
  return texts;
}

std::string Params::id() const {
  if (!*this || !(value_->is_string() || value_->is_number())) refuse("a number or a string");
  return value_->dump();
}

std::optional<std::string> Params::path() const { return pathOfUri(text()); }

features::Position Params::position() const {
  const auto fromOne = [](const Params& number) {
    if (number.integer() < 0) number.refuse("0 or more");
    return static_cast<uint32_t>(std::min<int64_t>(number.integer(), std::numeric_limits<int32_t>::max())) + 1;
  };
  return {fromOne((*this)["line"]), fromOne((*this)["character"])};
}

Span Params::range() const {
  const features::Position start = (*this)["start"].position();
  const features::Position end = (*this)["end"].position();
  if (end < start) refuse("a range that does not end before its start");
  return {start.line, start.column, end.line, end.column};
}

}  // namespace afv::server
