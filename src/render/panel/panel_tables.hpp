#pragma once

// What many flows have in common is written once, and referred to by index.

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/declarations.hpp"
#include "render/diagram/arrangement.hpp"
#include "render/step_summary.hpp"
#include "support/hash_map.hpp"
#include "support/json_writer.hpp"
#include "support/text_source.hpp"

namespace afv::render {

/// Numbers its values in the order that they are first seen.
template <class Value>
class Numbering {
 public:
  uint32_t numberOf(const Value& value) {
    const auto [entry, isNew] = numbers_.try_emplace(value, static_cast<uint32_t>(values_.size()));
    if (isNew) values_.push_back(value);
    return entry->second;
  }
  const std::vector<Value>& values() const { return values_; }

 private:
  HashMap<Value, uint32_t> numbers_;
  std::vector<Value> values_;
};

struct PanelTables {
  bool isForPage = false;
  Numbering<const MethodDecl*> methods;
  Numbering<const ClassDecl*> annotatedClasses;  ///< Those whose own annotation made an arrow.
  Numbering<std::string_view> classes;
  Numbering<std::string_view> files;
  Numbering<std::string_view> arrangements;                         ///< As JSON.
  std::vector<std::pair<DisplayState, std::string_view>> statuses;  ///< Each with its word.

  uint32_t numberOfStatus(DisplayState state, std::string_view word);

  /// An editor must find a file that lies outside the root. A page gets shared, and holds only its name.
  std::string_view pathOf(std::string_view file) const;

  /// Writes the field `at`, if there is such a place.
  void writePlace(JsonWriter& json, const Location& location);

  /// Writes a field for each table. Headers are quoted if there is a `readSource`.
  void write(JsonWriter& json, const TextSource& readSource);
};

/// What the panel calls it.
std::string_view keyOf(Tone tone);

std::string arrangementJson(const Arrangement& arrangement);

/// The panel takes a missing field for false, zero or empty.
void fieldUnlessZero(JsonWriter& json, std::string_view name, auto value) {
  if (value) json.field(name, value);
}

void listUnlessEmpty(JsonWriter& json, std::string_view name, const auto& values) {
  if (!values.empty()) json.key(name).values(values);
}

void listUnlessEmpty(JsonWriter& json, std::string_view name, const auto& items, const auto& writeItem) {
  if (!items.empty()) json.key(name).array(items, writeItem);
}

}  // namespace afv::render
