// Writes what joins the panel's steps: arrows for the cards, rails for the list, and the way to steps of other flows.

#include "render/panel/panel_links.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "render/panel/method_quotes.hpp"
#include "render/rails/rails.hpp"
#include "render/step_notes.hpp"

namespace afv::render {
namespace {

constexpr size_t mostListRails = 8;

bool isInside(const Location& inner, const Location& outer) {
  const Span& at = inner.span;
  const Span& span = outer.span;
  return inner.file == outer.file && std::tie(at.line, at.column) >= std::tie(span.line, span.column) &&
         std::tie(at.line, at.column) < std::tie(span.endLine, span.endColumn);
}

const ClassDecl* classAround(const Location& origin, const ClassDecl* first) {
  for (const ClassDecl* type = first; type; type = type->superclass)
    if (isInside(origin, headerOf(*type))) return type;
  return nullptr;
}

/// Names the header that holds the origin, unless that is the step's own, which the panel takes by itself.
void writeAuthor(JsonWriter& json, PanelTables& tables, const Location& origin, const TestNode& step) {
  if (!step.method || isInside(origin, headerOf(*step.method))) return;
  for (const MethodDecl* overload : step.overloads)
    if (isInside(origin, headerOf(*overload))) {
      json.field("inMethod", tables.methods.numberOf(overload));
      return;
    }
  for (const ClassDecl* first : {step.runningClass, step.method->owner})
    if (const ClassDecl* type = classAround(origin, first)) {
      json.field("inClass", tables.annotatedClasses.numberOf(type));
      return;
    }
}

void writeCauses(JsonWriter& json, PanelTables& tables, const Arrow& arrow) {
  listUnlessEmpty(json, "causes", arrow.causes, [&](const ArrowCause& cause) {
    json.object([&] {
      json.field("step", cause.step->name());
      if (cause.needed) json.field("needs", cause.needed->name());
      tables.writePlace(json, cause.origin);
    });
  });
  fieldUnlessZero(json, "moreCauses", arrow.moreCauses);
}

void writeFields(JsonWriter& json, PanelTables& tables, const Edge& edge) {
  listUnlessEmpty(json, "fields", edge.fields, [&](const SharedField& field) {
    json.object([&] {
      json.field("name", field.name);
      json.key("read").object([&] { tables.writePlace(json, field.read); });
      json.key("write").object([&] { tables.writePlace(json, field.write); });
    });
  });
}

}  // namespace

void writeLinks(JsonWriter& json, PanelTables& tables, const Diagram& diagram, const ChangeMarks* changes) {
  // In the order of ArrowKind.
  constexpr std::array kinds = {"", "membership", "sequence", "hidden"};
  listUnlessEmpty(json, "links", diagram.arrows, [&](const Arrow& arrow) {
    json.object([&] {
      json.field("from", arrow.from);
      json.field("to", arrow.to);
      json.fieldUnlessEmpty("kind", kinds.at(static_cast<size_t>(arrow.kind)));
      tables.writePlace(json, arrow.origin);
      if (const TestNode* step = diagram.cards[arrow.kind == ArrowKind::Membership ? arrow.from : arrow.to].node)
        writeAuthor(json, tables, arrow.origin, *step);
      fieldUnlessZero(json, "isImplied", arrow.isImplied);
      fieldUnlessZero(json, "isInCycle", arrow.isInCycle);
      if (const ChangeKind change = changes ? changes->kindOf(arrow, diagram) : ChangeKind::None;
          change != ChangeKind::None)
        json.field("change", lookOf(change).key);
      writeCauses(json, tables, arrow);
      if (arrow.edge) writeFields(json, tables, *arrow.edge);
    });
  });
}

void writeRails(JsonWriter& json, const graph::Flow& flow, const Diagram& diagram) {
  if (diagram.arrows.empty()) return;
  const auto writeCard = [&](graph::Vertex vertex) { json.value(diagram.firstStep + vertex); };
  listUnlessEmpty(json, "rails", layRails(flow, mostListRails).lines, [&](const RailLine& line) {
    json.object([&] {
      json.field("card", diagram.firstStep + line.vertex);
      json.field("line", fmt::format("{}*{}", line.before, line.after));
      json.fieldUnlessEmpty("below", line.below);
      fieldUnlessZero(json, "startsPart", line.startsPart);
      listUnlessEmpty(json, "needsAbove", line.needsAbove, writeCard);
      listUnlessEmpty(json, "needsBelow", line.needsBelow, writeCard);
    });
  });
}

void writeBeyond(JsonWriter& json, PanelTables& tables, const Card& card) {
  const UnshownNeeds& needs = card.beyond;
  if (needs.count == 0) return;
  json.key("beyond").object([&] {
    json.field("text", unshownNeedsNote(needs));
    json.field("className", tables.classes.numberOf(needs.nearestClass->name));
    if (needs.nearest) json.field("method", tables.methods.numberOf(needs.nearest));
  });
}

}  // namespace afv::render
