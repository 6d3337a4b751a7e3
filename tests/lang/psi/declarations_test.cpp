#include "lang/psi/declarations.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "helpers/sample_project.hpp"
#include "render/panel/panel_data.hpp"
#include "render/terminal/diagnostics.hpp"
#include "render/terminal/flows.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"

namespace afv::psi {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

json manualExample() {
  const std::string page = readFile(AFV_SOURCE_DIR "/docs/declarations.md").text;
  const size_t start = page.find('{', page.find("## Version 1"));
  return json::parse(page.substr(start, page.find("```", start) - start));
}

std::string errorOf(const json& document) {
  try {
    readDeclarations(document);
  } catch (const UserError& error) {
    return error.what();
  }
  return "accepted";
}

std::string errorWith(const std::string& pointer, const json& value) {
  json document = manualExample();
  document[json::json_pointer(pointer)] = value;
  return errorOf(document);
}

TEST(HostDeclarations, GetHiddenDependenciesFromTheFilesText) {
  const test::SampleProject project(
      "class T { String id; @Test void a() { id = make(); } @Test void b() { use(id); } }");
  const auto test = [](const char* name) {
    return json{{"name", name}, {"returnsVoid", true}, {"annotations", {{{"type", "org.testng.annotations.Test"}}}}};
  };
  json document = manualExample();
  document["classes"] = {
      {{"name", "T"}, {"kind", "class"}, {"file", "Sample.java"}, {"methods", {test("a"), test("b")}}}};
  workspace::Workspace workspace(project.root());
  const Analysis analysis =
      analysis::analyse(workspace, {}, std::make_shared<Declarations>(readDeclarations(document)));
  ASSERT_EQ(analysis.scopes.at(0).edges.size(), 1);
  EXPECT_EQ(analysis.scopes[0].edges[0].fields.at(0).name, "id");
}

/// Classes C0 to C`links`, each of which points to the next through `field`.
json chain(const std::string& field, int links) {
  json classes = json::array();
  for (int index = 0; index <= links; ++index) {
    classes.push_back({{"name", "C" + std::to_string(index)}, {"kind", "class"}, {"file", "C.java"}});
    if (index < links) classes.back()[field] = index + 1;
  }
  return {{"version", 1}, {"classes", classes}};
}

TEST(HostDeclarations, TheManualsExampleIsSortedAndLinked) {
  const Declarations declarations = readDeclarations(manualExample());
  ASSERT_EQ(declarations.classes.size(), 2U);
  const ClassDecl& base = *declarations.classes[0];
  const ClassDecl& cart = *declarations.classes[1];
  EXPECT_EQ(base.library, "kit-1.0.jar");
  EXPECT_EQ(cart.superclass, &base);
  EXPECT_EQ(cart.package, "shop");
  EXPECT_EQ(cart.methods.at(0).owner, &cart);
  EXPECT_EQ(cart.methods[0].nameSpan, (Span{7, 15, 7, 18}));
  EXPECT_EQ(cart.methods[0].annotations.at(0).find("dependsOnMethods")->values.at(0).text, "signIn");
  EXPECT_TRUE(declarations.packages.contains("shop"));
}

TEST(HostDeclarations, NestedClassesKeepTheirOrder) {
  const Declarations declarations = readDeclarations(json::parse(R"({"version": 1, "classes": [
    {"name": "A$Z", "kind": "class", "file": "A.java", "outer": 1}, {"name": "A", "kind": "class", "file": "A.java"},
    {"name": "A$B", "kind": "class", "file": "A.java", "outer": 1}]})"));
  const auto& classes = declarations.classes;
  EXPECT_THAT(classes[0]->nested, ElementsAre(classes[2].get(), classes[1].get()));
}

TEST(HostDeclarations, ErrorsNameThePlaceAndTheCause) {
  EXPECT_EQ(errorOf(json::array()), "declarations must be an object");
  EXPECT_EQ(errorWith("/version", 2), "declarations are of version 2, but this program reads version 1");
  EXPECT_THAT(errorWith("/version", nullptr), HasSubstr("declarations.version must be a whole number"));
  EXPECT_EQ(errorWith("/classes/0/superclass", 9),
            "declarations.classes[0].superclass points to class 9, but the list has only 2");
  EXPECT_THAT(errorWith("/classes/0/interfaces", json::array({nullptr})), HasSubstr("interfaces[0] must not be null"));
  EXPECT_THAT(errorWith("/classes/0/outer", -1), HasSubstr("outer must be a whole number"));
  EXPECT_THAT(errorWith("/classes/0/outer", UINT64_MAX), HasSubstr("outer must be a whole number"));
  EXPECT_THAT(errorWith("/classes/0/kind", "trait"), HasSubstr("kind must be one of class, interface"));
  EXPECT_THAT(errorWith("/classes/0/library", "a.jar"), HasSubstr("must have either a file or a library"));
  EXPECT_THAT(errorWith("/classes/0/file", "/A.java"), HasSubstr("file must be a path from the root"));
  EXPECT_THAT(errorWith("/classes/0/nameSpan", {5, 1, 4, 1}), HasSubstr("nameSpan ends before it starts"));
  EXPECT_THAT(errorWith("/classes/0/nameSpan", {5, 1}), HasSubstr("nameSpan must be [line, column"));
  EXPECT_THAT(errorWith("/classes/0/methods/0/bridges", json::parse(R"([[{"kind": "class", "name": "A"}]])")),
              HasSubstr("bridges[0] must have a type for each"));
  EXPECT_EQ(errorWith("/classes/0/methods/0/annotations/0/attributes/0/values/0/value", 3),
            "declarations.classes[0].methods[0].annotations[0].attributes[0].values[0].value must be a string");
}

TEST(HostDeclarations, AFileIsReadOrItsProblemNamed) {
  const test::SampleProject project;
  project.write("whole.json", "\xEF\xBB\xBF" + manualExample().dump());
  project.write("cut.json", manualExample().dump().substr(0, 50));
  const auto load = [&](const char* name) {
    return [&, name] { return loadDeclarations(toUtf8(project.root() / name)); };
  };
  EXPECT_EQ(load("whole.json")().classes.size(), 2U);
  EXPECT_THAT(load("cut.json"), testing::ThrowsMessage<UserError>(HasSubstr("cut.json\" are not valid JSON")));
  EXPECT_THAT(load("none.json"), testing::ThrowsMessage<UserError>(HasSubstr("no such file")));
}

TEST(HostDeclarations, ProblemsBecomeDiagnostics) {
  const std::vector<Diagnostic> problems = readProblems(json::parse(R"({"problems": [
    {"kind": "syntax", "message": "';' expected", "file": "A.java", "span": [2, 3, 2, 3]}, {"kind": "encoding"}]})"));
  ASSERT_EQ(problems.size(), 2U);
  EXPECT_EQ(problems[0].message, "';' expected");
  EXPECT_EQ(problems[0].file, "A.java");
  EXPECT_EQ(problems[1].code, "undecodable-text");
  EXPECT_THROW(readProblems(json::parse(R"({"problems": [{"kind": "syntax"}]})")), UserError);
}

TEST(HostDeclarations, CyclesAreRefused) {
  EXPECT_EQ(errorWith("/classes/1/interfaces", json::array({0})),
            "declarations have a cycle: shop.CartTest is among its own supertypes");
  EXPECT_EQ(errorWith("/classes/1/outer", 1), "declarations have a cycle: kit.Base is among its own outer classes");
}

TEST(HostDeclarations, DepthIsLimitedInEitherOrder) {
  for (const std::string field : {"superclass", "outer"}) {
    EXPECT_EQ(errorOf(chain(field, 200)), "accepted");
    EXPECT_THAT(errorOf(chain(field, 201)), HasSubstr("C0 has more than 200 levels"));
    json baseFirst = chain(field, 200);
    baseFirst["classes"].push_back({{"name", "Last"}, {"kind", "class"}, {"file", "C.java"}, {field, 0}});
    EXPECT_THAT(errorOf(baseFirst), HasSubstr("Last has more than 200 levels"));
  }
}

/// The file is shorter than the example's spans say, as after an edit.
std::string textAndPageOf(const json& document) {
  static const test::SampleProject project("//- src/test/java/shop/CartTest.java\n\n\n\n\n\né\n");
  workspace::Workspace workspace(project.root());
  const Analysis result = analysis::analyse(workspace, {}, std::make_shared<Declarations>(readDeclarations(document)));
  const render::View view{.analysis = result, .readSource = workspace.textSource()};
  return render::flowsText(view, {}) + render::checkText(view, {}) + render::panelData(view, render::Quotes::Include);
}

TEST(HostDeclarations, TextNamesTheJarOfABaseClass) {
  EXPECT_THAT(textAndPageOf(manualExample()), HasSubstr("Base  kit-1.0.jar"));
}

TEST(HostDeclarations, AnyOneWrongValueIsRefusedOrDrawn) {
  const json example = manualExample();
  const json leaves = example.flatten();
  const json oddValues = json::parse(R"([null, 0, 1.5, 99, "", "$", "..", true, [], {}])");
  size_t drawn = 0;
  for (const auto& leaf : leaves.items()) {
    for (const json& value : oddValues) {
      json document = example;
      document[json::json_pointer(leaf.key())] = value;
      if (errorOf(document) != "accepted") continue;
      EXPECT_THAT(textAndPageOf(document), HasSubstr("\"flows\"")) << document;
      ++drawn;
    }
  }
  EXPECT_GT(drawn, 20U);
}

}  // namespace
}  // namespace afv::psi
