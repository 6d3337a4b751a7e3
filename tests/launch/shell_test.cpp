#include "launch/command_line.hpp"

#include <gmock/gmock.h>

#include "support/error.hpp"

namespace afv::launch {
namespace {

TEST(Shell, QuotesOnlyWhereItMust) {
  const ProgramCall maven{.arguments = {".\\mvnw.cmd", "test", "-o", "-Dtest=p.A$B#a+b,p.C", "-Dname=it's"}};
  EXPECT_EQ(commandLine(Shell::Posix, maven), R"(./mvnw.cmd test -o '-Dtest=p.A$B#a+b,p.C' '-Dname=it'\''s')");
  EXPECT_EQ(commandLine(Shell::PowerShell, maven), R"(.\mvnw.cmd test -o '-Dtest=p.A$B#a+b,p.C' '-Dname=it''s')");
  EXPECT_EQ(commandLine(Shell::Cmd, maven), R"(.\mvnw.cmd test -o "-Dtest=p.A$B#a+b,p.C" "-Dname=it's")");
}

TEST(Shell, TextStaysTextOnItsWayThroughABatchFile) {
  EXPECT_EQ(quoteFor(Shell::Cmd, R"(a" & b)"), R"("a"" & b")");
  EXPECT_EQ(quoteFor(Shell::Cmd, "%PATH%"), R"(""^%"PATH"^%"")");
  EXPECT_EQ(quoteFor(Shell::Cmd, R"(C:\a b\)"), R"("C:\a b\\")");
  EXPECT_EQ(quoteFor(Shell::Cmd, ""), R"("")");
  EXPECT_THROW(quoteFor(Shell::Cmd, "a\nb"), UserError);
  EXPECT_THROW(quoteFor(Shell::PowerShell, "a\nb"), UserError);
  EXPECT_EQ(quoteFor(Shell::PowerShell, "?a=1&b=2"), R"('"?a=1&b=2"')");
  EXPECT_EQ(quoteFor(Shell::PowerShell, "it\u2019s"), "'it\u2019\u2019s'");
}

TEST(Shell, EntersTheFolder) {
  const ProgramCall maven{.arguments = {"mvn", "test"}};
  EXPECT_EQ(commandLine(Shell::Posix, maven, "../my shop"), "(cd '../my shop' && mvn test)");
  EXPECT_EQ(commandLine(Shell::PowerShell, maven, "../my shop"),
            "Push-Location -LiteralPath '../my shop'; mvn test; Pop-Location");
  EXPECT_EQ(commandLine(Shell::Cmd, maven, "../my shop"), "pushd \"..\\my shop\" && (mvn test & popd)");
}

TEST(Shell, ALogShowsNoValueThatTheUserGave) {
  const std::vector<std::string> given = {"-Dpassword=a=b", "-D", "token=c", "-Pqa"};
  EXPECT_THAT(withoutUsersValues({.arguments = {"mvn", "-Dtest=A", "-Dpassword=a=b", "-D", "token=c", "-Pqa"}}, given)
                  .arguments,
              testing::ElementsAre("mvn", "-Dtest=A", "-Dpassword=...", "-D", "token=...", "-Pqa"));
}

}  // namespace
}  // namespace afv::launch
