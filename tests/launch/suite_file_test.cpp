#include <gmock/gmock.h>

#include "launch/planned_run.hpp"
#include "support/error.hpp"

namespace afv::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(SuiteFile, HoldsTheSelectionWithWhatItsSuiteGivesIt) {
  PlannedRun run(testFile(R"(
    class Boot { @BeforeSuite void start() {} }
    class Cart { @Test(groups = "cart") void add() {} @Test void drop() {} }
    class Login { @Test(groups = "login") void signIn() {} public static class Inner { @Test void no() {} } })") +
                 R"(//- all.xml
<suite name="all"><parameter name="url" value="a&amp;&quot;&lt;b"/><listeners><listener class-name="lib.Ear"/></listeners>
  <test name="shop"><groups><dependencies><group name="cart" depends-on="login"/></dependencies></groups>
    <classes><class name="p.Boot"/><class name="p.Login"/><class name="p.Cart"><parameter name="n" value="2"/></class></classes>
  </test></suite>)");
  EXPECT_EQ(run.suiteFile({"add"}, "all.xml"), R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE suite SYSTEM "https://testng.org/testng-1.0.dtd">
<suite name="Selection">
  <listeners>
    <listener class-name="lib.Ear" />
  </listeners>
  <parameter name="url" value="a&amp;&quot;&lt;b" />
  <test name="shop">
    <groups>
      <dependencies>
        <group name="cart" depends-on="login" />
      </dependencies>
    </groups>
    <classes>
      <class name="p.Boot" />
      <class name="p.Login">
        <methods>
          <include name="signIn" />
        </methods>
      </class>
      <class name="p.Cart">
        <parameter name="n" value="2" />
        <methods>
          <include name="add" />
        </methods>
      </class>
      <class name="p.Login$Inner">
        <methods>
          <exclude name=".*" />
        </methods>
      </class>
    </classes>
  </test>
</suite>
)");
}

TEST(SuiteFile, LoadsTheSetUpThatAFullRunPutsAroundTheStep) {
  PlannedRun run(pomFile() + testFile(R"(
    class CartTest { @Test(groups = "db") void add() {} }
    class DatabaseTest { @BeforeGroups(value = {}, groups = "db") void start() {} @Test void ping() {} }
    class MailTest { @BeforeGroups("mail") void start() {} @Test void send() {} }
    class ServerTest { @BeforeMethod @AfterSuite void stop() {} }
    class NotLoaded { @BeforeSuite void start() {} })"));
  EXPECT_THAT(run.suiteFile({"add"}), AllOf(HasSubstr("p.DatabaseTest"), HasSubstr("p.ServerTest"),
                                            Not(HasSubstr("p.MailTest")), Not(HasSubstr("p.NotLoaded"))));
}

TEST(SuiteFile, TakesAStepOfAFileFromTheSuiteThatTheBuildRuns) {
  PlannedRun run(
      pomFile("<version>3.5.6</version><configuration><suiteXmlFiles><f>all.xml</f></suiteXmlFiles></configuration>") +
      testFile(R"(class A { @BeforeClass(groups = "wipe") void wipe() {} @Test(groups = "ui") void a() {} })") +
      R"(//- src/test/java/Boot.java
class Boot { @org.testng.annotations.BeforeSuite void start() {} }
//- all.xml
<suite name="all"><test name="boot"><classes><class name="Boot"/></classes></test>
  <test name="t"><parameter name="n" value="1"/><groups><run><include name="ui"/></run></groups>
  <classes><class name="p.A"/></classes></test></suite>)");
  EXPECT_THAT(run.suiteFile({"a"}, "src/test/java/p/Tests.java"),
              AllOf(HasSubstr(R"(<exclude name="wipe" />)"), HasSubstr(R"(<parameter name="n" value="1" />)"),
                    HasSubstr(R"(<class name="Boot" />)")));
}

TEST(SuiteFile, KeepsTheSetUpOfASuiteInItsOwnTestWithItsParametersAndFilters) {
  PlannedRun run(testFile(R"(
    class Boot { @BeforeSuite @Parameters("db") void start(String db) {} @BeforeTest(groups = "wipe") void wipe() {} }
    class Cart { @Test void add() {} })") +
                 R"(//- all.xml
<suite name="all"><parameter name="db" value="real"/>
  <test name="boot"><parameter name="db" value="h2"/><groups><run><exclude name="wipe"/></run></groups>
  <classes><class name="p.Boot"/></classes></test>
  <test name="shop"><classes><class name="p.Cart"/></classes></test></suite>)");
  EXPECT_THAT(run.suiteFile({"add"}, "all.xml"), HasSubstr(R"(
  <parameter name="db" value="real" />
  <test name="boot">
    <parameter name="db" value="h2" />
    <groups>
      <run>
        <exclude name="wipe" />
      </run>
    </groups>
    <classes>
      <class name="p.Boot" />
    </classes>
  </test>
  <test name="shop">
    <classes>
      <class name="p.Cart">)"));
}

TEST(SuiteFile, KeepsTheAttributesOfTheSuiteAndOfItsTests) {
  PlannedRun run(testFile("class Cart { @Test void add() {} }") + R"(//- all.xml
<suite name="all" parent-module="p.Wiring" parallel="methods" thread-count="2" verbose="${level}" owner="qa">
  <test name="shop" time-out="500"><classes><class name="p.Cart"/></classes></test></suite>)");
  EXPECT_THAT(run.suiteFile({"add"}, "all.xml"),
              AllOf(HasSubstr(R"(<suite name="Selection" parent-module="p.Wiring" thread-count="2">)"),
                    HasSubstr(R"(<test name="shop" parallel="methods" time-out="500">)")));
}

TEST(SuiteFile, IsRefusedIfNoFilterCanKeepUnwantedSetUpOut) {
  PlannedRun run(testFile(R"x(class Cart { @BeforeClass(groups = "db(old)") void wipe() {} @BeforeClass void open() {}
    @Test void add() {} })x") +
                 R"(//- all.xml
<suite name="all"><test name="shop"><groups><run><exclude name="db.*"/></run></groups>
  <classes><class name="p.Cart"/></classes></test></suite>)");
  EXPECT_THAT([&] { run.suiteFile({"add"}, "all.xml"); }, testing::ThrowsMessage<UserError>(HasSubstr("p.Cart::wipe")));
}

TEST(SuiteFile, RefusesJUnitAlone) {
  PlannedRun run("//- A.java\nclass A { @org.junit.jupiter.api.Test void a() {} }");
  EXPECT_THROW(run.suiteFile({"a"}), UserError);
}

}  // namespace
}  // namespace afv::test
