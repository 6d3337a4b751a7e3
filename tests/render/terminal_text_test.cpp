#include "render/terminal/terminal_text.hpp"

#include <gmock/gmock.h>

#include "render/data/github.hpp"
#include "render/terminal/diagnostics.hpp"

namespace afv::render {
namespace {

TEST(TerminalText, ControlCharactersNeverGetThrough) {
  EXPECT_EQ(printable("a\x1B[2J\tb\r\n\xC2\x9B\xE2\x80\xAE\xE2\x80\xAC\xFF"), "a�[2J b  ����");
}

TEST(TerminalText, WidthCountsCells) {
  EXPECT_EQ(displayWidth("支払い"), 6U);
  EXPECT_EQ(displayWidth("e\xCC\x81─●"), 3U);
  EXPECT_EQ(displayWidth("😀"), 2U);
  EXPECT_EQ(cutToWidth("支払いテスト", 6), "支払…");
  EXPECT_EQ(cutToWidth("short", 5), "short");
}

TEST(TerminalText, WrappedTextHangsAndColourIsOptional) {
  const auto write = [](Terminal terminal) {
    return TerminalText(terminal)
        .add("note: ", Ink::Red)
        .addWrapped("one two three four five six seven")
        .endLine()
        .take();
  };
  EXPECT_EQ(write({.columns = 30}), "note: one two three four five\n      six seven\n");
  EXPECT_THAT(write({.hasColour = true}), testing::StartsWith("\x1B[31mnote: \x1B[0mone"));
}

std::string printWithSource(const std::string& source, const Diagnostic& diagnostic) {
  const Analysis analysis{.diagnostics = {diagnostic}};
  return "\n" + checkText({analysis, nullptr, [&](std::string_view) { return FileText{source}; }}, {});
}

TEST(DiagnosticText, TheCaretIsRightAfterTabsAndWideCharacters) {
  const Diagnostic diagnostic{.code = "missing-method",
                              .message = "no such test",
                              .file = "A.java",
                              .span = {2, 10, 2, 16},
                              .notes = {{"TestNG refuses the suite."}},
                              .replacement = "\"login\""};
  EXPECT_EQ(printWithSource("\xEF\xBB\xBF\r\n\t支😀\t(x, \"logn\")\r\n", diagnostic), R"(
A.java:2:10: error: no such test [missing-method]
    2 │ 支😀    (x, "logn")
      │             ^~~~~~
  note: TestNG refuses the suite.
   fix: write "login"

1 error in 1 file.
)");
}

TEST(DiagnosticText, TheCaretCountsCellsOfEmojiCjkAndCombiningMarks) {
  struct Prefix {
    std::string text;
    uint32_t utf16Units;
    size_t cells;
  };
  const std::vector<Prefix> prefixes = {
      {"✅❌⭐", 3, 6},  {"🚀🧪", 4, 4},     {"支払い한", 4, 8},      {"ｶﾅ─…", 4, 4},
      {"e\u0301", 2, 1}, {"か\u3099", 2, 2}, {"ก\u0E35\u0E48", 3, 1}, {"x\u20D7\u200D", 3, 1},
  };
  for (const auto& [text, units, cells] : prefixes)
    EXPECT_THAT(printWithSource(text + "✅ab", {.file = "A.java", .span = {1, units + 1, 1, units + 3}}),
                testing::HasSubstr("\n      │ " + std::string(cells, ' ') + "^~~\n"))
        << text;
}

TEST(DiagnosticText, ALongLineIsCutAroundTheMark) {
  const std::string source = std::string(300, 'a') + "MARK" + std::string(300, 'z');
  EXPECT_THAT(printWithSource(source, {.file = "A.java", .span = {1, 301, 1, 305}}),
              testing::HasSubstr("    1 │ …" + std::string(58, 'a') + "MARKzzzzzzzz…\n      │ " + std::string(59, ' ') +
                                 "^~~~\n"));
}

TEST(DiagnosticText, APlaceOutsideTheFileIsNotQuoted) {
  EXPECT_THAT(printWithSource("one line", {.file = "A.java", .span = {9, 9, 9, 12}}),
              testing::Not(testing::HasSubstr("│")));
}

TEST(GithubAnnotations, TextCannotEndACommandOrStartAnother) {
  const Analysis analysis{.diagnostics = {{.code = "cycle",
                                           .severity = Severity::Info,
                                           .message = "100%0A\n::add-mask::x",
                                           .file = "a,b::c.java",
                                           .span = {3, 5, 3, 9},
                                           .notes = {{"more"}}}}};
  EXPECT_EQ(github({analysis}),
            "::notice file=a%2Cb%3A%3Ac.java,line=3,col=5,endColumn=9,title=cycle::a,b::c.java:3: 100%250A "
            "::add-mask::x%0Anote: more\n");
}

}  // namespace
}  // namespace afv::render
