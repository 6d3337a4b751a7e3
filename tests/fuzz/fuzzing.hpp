#pragma once

// What the fuzz targets share. Each target is one file that defines `fuzz`.

#include <cstdint>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string_view>

#include "helpers/sample_project.hpp"
#include "render/data/json.hpp"
#include "render/diagram/svg.hpp"
#include "render/panel/panel_data.hpp"
#include "render/terminal/diagnostics.hpp"
#include "render/terminal/flows.hpp"
#include "render/terminal/order.hpp"
#include "support/text.hpp"

namespace afv::test {

void fuzz(std::string_view input);

/// A TestNG flow and a JUnit class, for the targets whose input refers to sources.
inline constexpr std::string_view fuzzedProject = R"java(
//- shop/Base.java
package shop; import org.testng.annotations.*;
public abstract class Base { @BeforeClass public void connect() {} @Test(groups = "login") public void signIn() {} }
//- shop/PayTest.java
package shop; import org.testng.annotations.*;
public class PayTest extends Base {
  @Test(dependsOnGroups = "login") @Parameters("card") public void pay(String card) {}
  @Test(dependsOnMethods = "pay", priority = 2) public void ship() {}
  public static class Inner { @Test public void audit() {} }
}
//- bank/LedgerTest.java
package bank; import org.junit.jupiter.api.*; import org.junit.jupiter.params.ParameterizedTest;
@DisplayName("A ledger") class LedgerTest {
  @Test @DisplayName("starts empty") void empty() {}
  @ParameterizedTest(name = "{index}: {0} is {displayName}") void adds(int amount) {}
  @RepeatedTest(3) void again() {}
  @Nested class Closed { @Test void refuses() {} }
}
)java";

/// Requires valid text of the main formats. Drawing costs more than all else, so most inputs get only the JSON.
inline void requireValidOutput(const render::View& view, std::string_view input) {
  if (!nlohmann::json::accept(render::json(view, render::JsonContent::Flows))) std::abort();
  constexpr size_t drawsOneIn = 7;
  if (input.size() % drawsOneIn != 0) return;
  const bool isValid = nlohmann::json::accept(render::panelData(view)) && isValidUtf8(render::flowsText(view, {})) &&
                       isValidUtf8(render::orderText(view, view.analysis, {}, render::OrderListing::Tests)) &&
                       isValidUtf8(render::svg(view));
  if (!isValid) std::abort();
}

}  // namespace afv::test

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  afv::test::fuzz({data, size});
  return 0;
}
