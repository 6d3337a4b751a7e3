#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features/editor/text_edit.hpp"

namespace afv::server {

/// A value in a message, which may be missing. Reading it as what it is not throws a ProtocolError that names it.
class Params {
 public:
  /// Throws ProtocolError unless the text is JSON.
  static Params parse(std::string_view text);

  Params operator[](std::string_view key) const;
  /// Null counts as missing.
  explicit operator bool() const;
  /// Here it does not.
  bool isWritten() const { return value_ != nullptr; }

  std::string text() const;
  int64_t integer() const;
  std::string textOrEmpty() const { return *this ? text() : std::string(); }
  bool flagOr(bool otherwise) const;
  /// These two take a missing value for an empty list.
  std::vector<Params> items() const;
  std::vector<std::string> texts() const;

  /// A request's id, as JSON.
  std::string id() const;
  /// In the editor's spelling. Nothing for a URI that names no file.
  std::optional<std::string> path() const;
  features::Position position() const;
  Span range() const;
  /// It must not be missing.
  const nlohmann::json& json() const { return *value_; }

  [[noreturn]] void refuse(std::string_view expected) const;

 private:
  Params(std::shared_ptr<const nlohmann::json> value, std::string name)
      : value_(std::move(value)), name_(std::move(name)) {}

  std::shared_ptr<const nlohmann::json> value_;
  std::string name_;
};

}  // namespace afv::server
