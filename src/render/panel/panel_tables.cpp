// Writes the tables of the panel's data, which cards and flows refer to by index.

#include "render/panel/panel_tables.hpp"

#include <algorithm>
#include <array>

#include "render/local_paths.hpp"
#include "render/panel/method_quotes.hpp"

namespace afv::render {

uint32_t PanelTables::numberOfStatus(DisplayState state, std::string_view word) {
  auto found = std::ranges::find(statuses, std::pair(state, word));
  if (found == statuses.end()) found = statuses.emplace(found, state, word);
  return static_cast<uint32_t>(found - statuses.begin());
}

std::string_view PanelTables::pathOf(std::string_view file) const { return isForPage ? shareablePath(file) : file; }

void PanelTables::writePlace(JsonWriter& json, const Location& location) {
  if (location.file.empty()) return;
  const Span& span = location.span;
  json.key("at").values(
      std::array{files.numberOf(pathOf(location.file)), span.line, span.column, span.endLine, span.endColumn});
}

void PanelTables::write(JsonWriter& json, const TextSource& readSource) {
  std::vector<Location> headers;
  for (const MethodDecl* method : methods.values()) headers.push_back(headerOf(*method));
  for (const ClassDecl* type : annotatedClasses.values()) headers.push_back(headerOf(*type));
  const std::vector<std::string> quotes = readSource ? quoteHeaders(headers, readSource) : std::vector<std::string>();
  size_t index = 0;
  const auto writeNextQuote = [&] {
    if (!quotes.empty() && !quotes[index].empty()) {
      json.field("source", quotes[index]);
      json.field("sourceLine", headers[index].span.line);
    }
    ++index;
  };
  json.key("methods").array(methods.values(), [&](const MethodDecl* method) {
    json.object([&] {
      json.field("name", method->name);
      json.field("owner", classes.numberOf(method->owner->name));
      writePlace(json, {method->owner->file, method->nameSpan});
      json.fieldUnlessEmpty("library", method->owner->library);
      listUnlessEmpty(json, "callsSuper", method->superCalls);
      writeNextQuote();
    });
  });
  json.key("annotatedClasses").array(annotatedClasses.values(), [&](const ClassDecl* type) {
    json.object([&] {
      json.field("owner", classes.numberOf(type->name));
      writePlace(json, {type->file, type->nameSpan});
      writeNextQuote();
    });
  });
  json.key("statuses").array(statuses, [&](const auto& status) {
    const StateLook& look = lookOf(status.first);
    json.object([&] {
      json.field("state", look.key);
      json.field("tone", keyOf(look.tone));
      json.field("word", status.second);
    });
  });
  json.key("classes").values(classes.values());
  json.key("files").values(files.values());
  json.key("arrangements").array(arrangements.values(), [&](std::string_view arrangement) { json.raw(arrangement); });
}

std::string_view keyOf(Tone tone) {
  constexpr auto keys = std::to_array<std::string_view>({"failed", "warning", "passed", "muted"});
  return keys.at(static_cast<size_t>(tone));
}

std::string arrangementJson(const Arrangement& arrangement) {
  std::string text;
  JsonWriter json(text);
  const auto writeBox = [&](const layout::Box& box) { json.values(std::array{box.x, box.y, box.width, box.height}); };
  json.object([&] {
    json.field("width", arrangement.width);
    json.field("height", arrangement.height);
    if (arrangement.room != arrangement.width) json.field("room", arrangement.room);
    if (arrangement.outerWidth != arrangement.width) json.field("outerWidth", arrangement.outerWidth);
    json.key("boxes").array(arrangement.boxes, writeBox);
    listUnlessEmpty(json, "routes", arrangement.routes, [&](const layout::Route& route) {
      json.array([&] {
        for (const int value : {route.start.x, route.start.y}) json.value(value);
        for (const auto& [x, y] : route.turns)
          for (const int value : {y, x}) json.value(value);
        json.value(route.end.y);
      });
    });
    listUnlessEmpty(json, "stacks", arrangement.stacks, writeBox);
    listUnlessEmpty(json, "breaks", arrangement.breaks);
    listUnlessEmpty(json, "headings", arrangement.headings, [&](const Heading& heading) {
      json.object([&] {
        json.field("y", heading.y);
        json.field("text", heading.text);
      });
    });
  });
  return text;
}

}  // namespace afv::render
