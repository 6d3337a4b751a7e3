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

TEST(Shell, EntersTheFolderAndSetsTheEnvironment) {
  const ProgramCall maven{.arguments = {"mvn", "test"}, .environment = {{"N", "a#b"}}};
  EXPECT_EQ(commandLine(Shell::Posix, maven, "../my shop"), "(cd '../my shop' && N='a#b' mvn test)");
  EXPECT_EQ(commandLine(Shell::PowerShell, maven, "../my shop"),
            "$env:N = 'a#b'\nPush-Location -LiteralPath '../my shop'; mvn test; Pop-Location");
  EXPECT_EQ(commandLine(Shell::Cmd, maven, "../my shop"), "set \"N=a#b\"\npushd \"..\\my shop\" && (mvn test & popd)");
}

}  // namespace
}  // namespace afv::launch
