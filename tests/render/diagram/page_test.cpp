#include "render/panel/page.hpp"

#include <gmock/gmock.h>

#include "helpers/sample_project.hpp"
#include "render/local_paths.hpp"
#include "render/panel/panel_data.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string quotedData(std::string_view source) {
  const test::SampleProject project;
  project.write("Sample.java", source);
  return panelData({project.analyse(), nullptr, project.textSource()}, Quotes::Include);
}

TEST(PanelData, QuotesADeclarationWithoutItsNeighboursOrItsBody) {
  const std::string data = quotedData(
      "\xEF\xBB\xBFimport org.testng.annotations.*; public class Sample {\r\n"
      "  /* é😀 */ @Test public void a() { secret(); }\r\n"
      "  @Test(priority = 1,\r\n"
      "        alwaysRun = true)\r\n"
      "  public void b() { secret(); } }");
  EXPECT_THAT(data, HasSubstr(R"json("source":"@Test public void a()","sourceLine":2)json"));
  EXPECT_THAT(data, HasSubstr(R"json("@Test(priority = 1,\n      alwaysRun = true)\npublic void b()")json"));
  EXPECT_THAT(data, Not(HasSubstr("secret")));
}

TEST(PanelData, IsValidUtf8WhateverTheSourceIs) {
  const std::string data = quotedData(
      "public class Sample { @org.testng.annotations.Test(description = \"caf\xE9\") public void a() { secret(); } }");
  EXPECT_TRUE(isValidUtf8(data));
  EXPECT_THAT(data, HasSubstr(R"json(public void a()")json"));
}

TEST(PanelData, ReadsNoSourceForAnEditor) {
  const Analysis analysis = test::SampleProject("public class Sample { @Test public void a() {} }").analyse();
  testing::MockFunction<FileText(std::string_view)> readSource;
  EXPECT_CALL(readSource, Call).Times(0);
  EXPECT_THAT(panelData({analysis, nullptr, readSource.AsStdFunction()}), HasSubstr(R"("name":"a")"));
}

TEST(PanelData, NamesAReportOutsideTheRootWithoutItsFolder) {
  const Analysis analysis;
  const TestRunData run{.diagnostics = {{.code = "damaged-report", .file = "/home/ada/TEST-a.xml"}}};
  EXPECT_THAT(panelData({analysis, &run}), HasSubstr(R"("files":["TEST-a.xml"])"));
}

TEST(PanelData, CutsTheRootAndOutsideGlobsOutOfMessages) {
  const Analysis analysis;
  const TestRunData run{.searchedGlobs = {"/ci/out/*.xml", "target/*.xml"}};
  const View view{.analysis = analysis, .run = &run, .root = "C:/work/shop"};
  EXPECT_EQ(shareableText(view, R"(no C:\work\shop\a.csv, file:/C:/work/shop/b or C:/work/shopping)"),
            R"(no .\a.csv, file:/./b or C:/work/shopping)");
  EXPECT_EQ(shareableText(view, "searched /ci/out/*.xml, target/*.xml"), "searched *.xml, target/*.xml");
}

// The browser tests get their shell by cutting the data out of a page.
TEST(PanelShell, IsAPageWithoutItsData) {
  const Analysis analysis;
  std::string cut = page({analysis});
  const size_t start = cut.rfind("<script type=\"application/json\"");
  cut.erase(start, cut.find('\n', start) + 1 - start);
  const std::string shell = panelShell();
  EXPECT_EQ(cut.substr(cut.find("</title>")), shell.substr(shell.find("</title>")));
}

TEST(PanelData, OnlyAnEditorGetsThePathOfASuiteOutsideTheRoot) {
  Analysis analysis;
  analysis.scopes.emplace_back().suiteFile = "/home/ann/suites/all.xml";
  EXPECT_THAT(panelData({analysis}, Quotes::Include), HasSubstr(R"("suiteFile":"all.xml")"));
  EXPECT_THAT(panelData({analysis}), HasSubstr(R"("suiteFile":"/home/ann/suites/all.xml")"));
}

TEST(PanelData, TheRootIsCutOutOfAUrl) {
  const Analysis analysis;
  EXPECT_EQ(
      shareableText({.analysis = analysis, .root = "C:/Users/Ann Lee/shop"}, "no file:/C:/Users/Ann%20Lee/shop/a"),
      "no file:/./a");
}

}  // namespace
}  // namespace afv::render
