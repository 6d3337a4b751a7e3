#include <gmock/gmock.h>

#include "launch/planned_run.hpp"
#include "support/error.hpp"

namespace afv::test {
namespace {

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
  run.paths = {"all.xml"};
  EXPECT_EQ(run.suiteFile({"add"}), R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE suite SYSTEM "https://testng.org/testng-1.0.dtd">
<suite name="Selection">
  <listeners>
    <listener class-name="lib.Ear" />
  </listeners>
  <test name="shop">
    <parameter name="url" value="a&amp;&quot;&lt;b" />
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

TEST(SuiteFile, RefusesJUnitAlone) {
  const PlannedRun run("//- A.java\nclass A { @org.junit.jupiter.api.Test void a() {} }");
  EXPECT_THROW(run.suiteFile({"a"}), UserError);
}

}  // namespace
}  // namespace afv::test
