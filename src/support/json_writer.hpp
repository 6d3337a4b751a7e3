#pragma once

#include <rapidjson/writer.h>

#include <concepts>
#include <string>
#include <string_view>

namespace afv {

/// Streams JSON onto the end of a string. Text must be valid UTF-8.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : stream_{&out}, writer_(stream_) {}

  JsonWriter& key(std::string_view name) {
    value(name);
    return *this;
  }

  void value(std::string_view text) { writer_.String(text.empty() ? "" : text.data(), sizeOf(text)); }
  void value(std::same_as<bool> auto flag) { writer_.Bool(flag); }
  template <std::integral Number>
    requires(!std::same_as<Number, bool>)
  void value(Number number) {
    writer_.Int64(static_cast<int64_t>(number));
  }
  void null() { writer_.Null(); }
  /// A value that is already JSON.
  void raw(std::string_view json);

  void field(std::string_view name, const auto& content) { key(name).value(content); }
  void fieldUnlessEmpty(std::string_view name, std::string_view text) {
    if (!text.empty()) field(name, text);
  }

  void object(const std::invocable auto& writeFields) {
    writer_.StartObject();
    writeFields();
    writer_.EndObject();
  }
  void array(const std::invocable auto& writeItems) {
    writer_.StartArray();
    writeItems();
    writer_.EndArray();
  }
  void array(const auto& items, const auto& writeItem) {
    array([&] {
      for (const auto& item : items) writeItem(item);
    });
  }
  void values(const auto& items) {
    array(items, [this](const auto& item) { this->value(item); });
  }

 private:
  // NOLINTBEGIN(readability-identifier-naming): RapidJSON's stream concept fixes these names.
  struct Stream {
    using Ch = char;
    std::string* out;
    void Put(char letter) const { out->push_back(letter); }
    void Flush() const {}
  };
  // NOLINTEND(readability-identifier-naming)

  static rapidjson::SizeType sizeOf(std::string_view text) { return static_cast<rapidjson::SizeType>(text.size()); }

  Stream stream_;
  rapidjson::Writer<Stream> writer_;
};

inline void JsonWriter::raw(std::string_view json) {
  writer_.RawValue("", 0, rapidjson::kObjectType);
  stream_.out->append(json);
}

}  // namespace afv
