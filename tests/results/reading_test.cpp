#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "results/parse/report.hpp"
#include "results/parse/times.hpp"
#include "results/sample_run.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::Field;
using testing::IsEmpty;

size_t rowCountOf(const results::Report& report) {
  size_t count = 0;
  for (const results::ClassRows& filed : report.classes) count += filed.rows.size();
  return count;
}

TEST(ReportReading, SecondsInEveryProducersSpelling) {
  EXPECT_EQ(results::parseSeconds("1.5"), 1'500'000);
  EXPECT_EQ(results::parseSeconds("1,234.56"), 1'234'560'000);
  EXPECT_EQ(results::parseSeconds("1,234"), 1'234'000'000);
  EXPECT_EQ(results::parseSeconds("0,034"), 34'000);
  EXPECT_EQ(results::parseSeconds("12,5"), 12'500'000);
  EXPECT_EQ(results::parseSeconds("5.0E-4"), 500);
  for (const char* unreadable : {"", ".", "NaN", "-1", "1.2.3", "1,2,3", "99999999999999999999"})
    EXPECT_EQ(results::parseSeconds(unreadable), std::nullopt) << unreadable;
}

TEST(ReportReading, TimestampsKeepTheirZone) {
  EXPECT_EQ(results::parseTimestamp("1970-01-02T00:00:01.25Z")->milliseconds, 86'401'250);
  EXPECT_EQ(results::parseTimestamp("2027-01-02T08:09:01 GMT")->zone, "Z");
  EXPECT_EQ(results::parseTimestamp("2027-01-02T08:09:01 MEZ")->zone, "MEZ");
  EXPECT_FALSE(results::parseTimestamp("2027-13-02T08:09:01"));
}

TEST(ReportReading, ACutAnywhereKeepsExactlyTheCompleteRows) {
  const std::string whole =
      suite("<testcase classname='T' name='a'/>" + row("T::b", "<failure><![CDATA[</testcase>]]></failure>") +
            "<system-out><![CDATA[<testcase classname='T' name='no'/>]]></system-out>");
  const size_t firstEnd = whole.find("/>") + 2;
  const size_t secondEnd = whole.find("\n<system-out>");
  for (size_t length = 0; length < whole.find("</testsuite>"); ++length) {
    std::string bytes = whole.substr(0, length);
    const results::Report report = results::readReport(bytes);
    EXPECT_EQ(rowCountOf(report), (length >= firstEnd ? 1 : 0) + (length >= secondEnd ? 1 : 0)) << length;
    EXPECT_NE(report.facts.damage, "") << length;
  }
}

TEST(ReportReading, NoMutationCrashesOrMultipliesRows) {
  const std::string whole = suite(row("T::a", failed) + "<!-- c -->" + row("T::b", "<skipped><![CDATA[x]]></skipped>"));
  EXPECT_TRUE(rc::check([&](const std::vector<std::pair<size_t, size_t>>& changes) {
    constexpr std::string_view letters("<>/'![]-&\0\xff", 11);
    std::string bytes = whole;
    for (const auto& [place, letter] : changes) bytes[place % bytes.size()] = letters[letter % letters.size()];
    RC_ASSERT(rowCountOf(results::readReport(bytes)) <= size_t{2});
  }));
}

TEST(ReportReading, ABrokenRowInTheMiddleCostsOnlyItself) {
  const TestRunData run = SampleRun().readOnly(row("T::a") + row("T::b", "<failure>at T.<init></failure>") +
                                               "<testcase classname='T' name='c'>" + row("T::d", failed));
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("T::a passed", "T::d failed"));
  EXPECT_THAT(run.diagnostics, ElementsAre(Field(&Diagnostic::message, testing::HasSubstr("2 ill-formed rows"))));
}

TEST(ReportReading, IllegalCharactersAreNoDamageAndAreNotShown) {
  const std::string message = std::string("\x1b[31mred\x1b[0m &amp;#27;[1m\x01\xEF\xBF\xBE") + '\0' + "&lt;\xE9&gt;";
  const TestRunData run = SampleRun().readOnly(row("T::a", "<failure message='" + message + "'/>"));
  EXPECT_EQ(run.outcomes.at(0).failureMessage(), "red <\xEF\xBF\xBD>");
  EXPECT_THAT(run.diagnostics, ElementsAre(Field(&Diagnostic::code, "undecodable-text")));
}

TEST(ReportReading, ReferencesToSurrogatesAreNoFaultOfTheEncoding) {
  EXPECT_THAT(SampleRun().readOnly(row("T::a", "<failure message='&#55357;&#56832;'/>")).diagnostics, IsEmpty());
}

TEST(ReportReading, SplitSectionsAreJoinedAndLongTextIsCut) {
  const TestRunData run = SampleRun().readOnly(
      row("T::a", "<error type='a.E'><![CDATA[a.E: x]]]]><![CDATA[>y\r\n\tat T.a(T.java:1)]]></error>") +
      row("T::b", "<failure>" + std::string(100'000, 'x') + "</failure>"));
  EXPECT_EQ(run.outcomes.at(0).failureMessage(), "x]]>y");
  EXPECT_EQ(run.outcomes.at(1).failureMessage(), std::string(4096, 'x') + "… (cut at 4 KiB)");
  EXPECT_THAT(std::string(run.outcomes.at(1).stackTrace()), EndsWith("x… (cut at 16 KiB)"));
}

TEST(ReportReading, EntitiesAreNotExpanded) {
  const SampleRun project;
  project.report(surefireFolder + "TEST-T.xml",
                 "<!DOCTYPE testsuite [<!ENTITY e 'expanded'>]>" + suite(row("T::a", "<failure message='&e;'/>")));
  EXPECT_EQ(project.read().outcomes.at(0).failureMessage(), "&e;");
}

TEST(ReportReading, OtherEncodingsGiveTheSameRows) {
  const std::string latin1 = suite(row("T::caf\xE9") + row("T::z", failed));
  std::string utf16 = "\xFF\xFE";
  for (const char letter : latin1) utf16 += {letter, '\0'};
  const SampleRun project;
  for (const std::string& bytes : {utf16, "<?xml version='1.0' encoding='ISO-8859-1'?>" + latin1}) {
    project.report(surefireFolder + "TEST-T.xml", bytes);
    EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("T::café passed", "T::z failed"));
  }
  project.report(surefireFolder + "TEST-T.xml", utf16.substr(0, 2 + 2 * latin1.find("<failure")));
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("T::café passed"));
  EXPECT_THAT(project.read().diagnostics, ElementsAre(Field(&Diagnostic::code, "damaged-report")));
}

}  // namespace
}  // namespace afv::test
